import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, MoreThan } from 'typeorm';
import { awaitsOpening } from '#deadlines/notified-term';
import { KIND_WORDS } from '#model/endorsements/endorsement-words';
import { Endorsement, EndorsementLink } from '#model/endorsements/endorsement.entity';
import { headsOn } from '#model/master-records/center-head.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { isProved } from '#model/users/address';
import { fullName, User } from '#model/users/user.entity';
import { Outbox } from '#notifications/mail/outbox.service';
import { NoticesService } from '#notifications/notices.service';
import { Clock, daysAfter } from '#platform/clock/clock';
import { type Day, spelledOut } from '#platform/clock/days';
import { Config } from '#platform/config/config';
import { ApiError } from '#platform/http/api-error';
import { randomToken, sha256 } from '#platform/keys/digest';
import { PATHS } from '#platform/paths';
import { timeToAnswer } from '#platform/text/time-to-answer';
import { authorAddressesOf } from '#proyectos/eligibility/eligibility';
import { endorsementsWithNames, termToAnswer } from './endorsement-case.js';

/** An answer that comes late still counts, so a link outlives its term by this long. */
const DAYS_AFTER_THE_TERM = 60;

/** Resubmitting with other addresses must not be a way to mail any number of strangers. */
const DAILY_REQUESTS_PER_PROJECT = 200;

/** Tells a party that it is asked, and finds what its one-use link opens. */
@Injectable()
export class EndorsementLinks {
  constructor(
    private readonly outbox: Outbox,
    private readonly notices: NoticesService,

    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  get areMailed(): boolean {
    return this.outbox.delivers;
  }

  /** Mails a link if it can, and tells the accounts that can answer in the portal. */
  async send(
    tx: EntityManager,
    at: Date,
    endorsement: Endorsement,
    isReminder = false,
  ): Promise<void> {
    const { subject, paragraphs } = await this.letterFor(tx, at, endorsement, isReminder);
    const isMailed = await this.mail(tx, at, endorsement, isReminder);
    await this.notices.notify(tx, at, await endorserIds(tx, this.clock.dayOf(at), endorsement), {
      title: subject,
      body: paragraphs.join('\n\n'),
      path: PATHS.endorsement(endorsement.id),
      // A member's link has just gone to that same mailbox.
      ...(isMailed && endorsement.kind === 'member' && { bellOnly: true }),
    });
  }

  /** With no mail server nothing is queued, since staff could read the link there. */
  async mail(
    tx: EntityManager,
    at: Date,
    endorsement: Endorsement,
    isReminder = false,
  ): Promise<boolean> {
    const { id: endorsementId, projectId } = endorsement;
    const sentTo =
      this.areMailed && addressFor(endorsement, await authorAddressesOf(tx, endorsement.project));
    if (!sentTo) return false;
    if (
      (await tx.countBy(Endorsement, { projectId, askedAt: MoreThan(daysAfter(at, -1)) })) >
      DAILY_REQUESTS_PER_PROJECT
    )
      return false;

    const { subject, paragraphs, deadline } = await this.letterFor(tx, at, endorsement, isReminder);
    const token = randomToken();
    const expiresAt = daysAfter(deadline ?? at, DAYS_AFTER_THE_TERM);
    await tx.insert(EndorsementLink, {
      tokenHash: sha256(token),
      endorsementId,
      sentTo,
      expiresAt,
    });
    await this.outbox.queue(
      tx,
      { email: sentTo },
      {
        subject,
        paragraphs: [
          ...paragraphs,
          'No necesitas cuenta. El enlace muestra el proyecto, y no cambia nada hasta que respondas. Sirve para una sola respuesta: no lo reenvíes a quien presenta el proyecto.',
        ],
        action: {
          label: 'Ver el proyecto y responder',
          url: `${this.config.publicUrl}${PATHS.endorsementLink}?token=${token}`,
        },
        linkExpiresAt: expiresAt,
      },
    );
    return true;
  }

  /** Keeps a project's links alive when its term moves later. */
  async outlast(tx: EntityManager, projectId: number, deadline: Date): Promise<void> {
    await tx.query(
      `UPDATE endorsement_link SET expires_at = greatest(expires_at, $2)
       WHERE endorsement_id IN (SELECT id FROM endorsement WHERE project_id = $1)`,
      [projectId, daysAfter(deadline, DAYS_AFTER_THE_TERM)],
    );
  }

  /** A link stops working if its address is no longer the party's, as when a centre's is corrected. */
  async opened(db: EntityManager, at: Date, token: string): Promise<Endorsement> {
    const link = await db.findOneBy(EndorsementLink, {
      tokenHash: sha256(token),
      expiresAt: MoreThan(at),
    });
    const endorsement =
      link &&
      (await endorsementsWithNames(db)
        .where('endorsement.id = :id', { id: link.endorsementId })
        .getOne());
    if (
      endorsement?.status === 'pendiente' &&
      !endorsement.supersededAt &&
      link?.sentTo === addressFor(endorsement, await authorAddressesOf(db, endorsement.project))
    )
      return endorsement;
    throw new ApiError(
      404,
      'invalid_link',
      'Este enlace ya no sirve: la petición ya tiene respuesta, ha cambiado o ha caducado. Si aún tienes que responder, pide a quien presenta el proyecto que te envíe un recordatorio.',
    );
  }

  private async letterFor(
    db: EntityManager,
    at: Date,
    endorsement: Endorsement,
    isReminder: boolean,
  ): Promise<{ subject: string; paragraphs: string[]; deadline?: Date }> {
    const { kind, name, project } = endorsement;
    const term = await termToAnswer(db, endorsement);
    const deadline = term && term.deadline >= at ? term.deadline : undefined;
    const asked = `${KIND_WORDS[kind].asked} pendiente`;
    const role = KIND_WORDS[kind].role.toLowerCase();
    const subject = `${isReminder ? `Recordatorio, ${asked.toLowerCase()}` : asked}: ${project.title}`;
    if (endorsement.changeId) {
      const request = `El proyecto «${project.title}» pide un cambio que necesita la conformidad de ${name} (${role}).`;
      return { subject, paragraphs: [request, endorsement.about] };
    }
    return {
      deadline,
      subject,
      paragraphs: [
        `${fullName(project.owner)} ha presentado el proyecto «${project.title}» a «${project.convocatoria.title}». ` +
          `En él figura ${name} (${role}), y la convocatoria pide su conformidad.`,
        term && deadline
          ? timeToAnswer(
              spelledOut(deadline, this.clock.zone),
              awaitsOpening(term, this.clock.dayOf(at)),
            )
          : 'El plazo ha terminado, pero tu respuesta aún puede contar: dala cuanto antes.',
      ],
    };
  }
}

/** Where its link goes. No author of the project ever gets a centre's or a company's. */
export function addressFor(
  { kind, email, center }: Endorsement,
  authorAddresses: readonly string[],
): string | undefined {
  const address = center ? center.email : email;
  return address && (kind === 'member' || !authorAddresses.includes(address)) ? address : undefined;
}

/** The accounts that can answer it in the portal. It is the twin of `IS_ENDORSER`. */
export async function endorserIds(
  db: EntityManager,
  today: Day,
  endorsement: Endorsement,
): Promise<number[]> {
  const active = await db.findBy(User, {
    id: In(await accountIdsOf(db, today, endorsement)),
    deactivatedAt: IsNull(),
  });
  return active.map(({ id }) => id);
}

async function accountIdsOf(
  db: EntityManager,
  today: Day,
  { kind, centerId, email, project, changeId }: Endorsement,
): Promise<number[]> {
  if (centerId) {
    const heads = await headsOn(db, today).andWhere({ centerId }).getMany();
    return heads.map(({ userId }) => userId).filter((id) => !authorIdsOf(project).includes(id));
  }
  // Whoever is asked to join is not in the team yet.
  if (changeId && email)
    return (await db.findBy(User, { email })).filter(isProved).map(({ id }) => id);
  const link =
    kind === 'member' && email
      ? await db.findOneBy(TeamLink, { projectId: project.id, email })
      : null;
  return link?.userId ? [link.userId] : [];
}

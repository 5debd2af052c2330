import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, IsNull, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { ProjectTerm } from '#model/deadlines/project-term.entity';
import { owedTerms } from '#model/deadlines/project-term.scope';
import { endorsementLabel } from '#model/endorsements/endorsement-words';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import { ENDORSEMENT_LIFECYCLE } from '#model/endorsements/endorsement.lifecycle';
import { IS_CURRENT } from '#model/endorsements/endorsement.scope';
import { Mail } from '#model/notifications/mail.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { convocatoriaIs, endorsementIs, projectIs } from '#model/status-sql';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { type Day, dayOf } from '#platform/clock/days';
import { readInBatches } from '#platform/database/batches';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { authorAddressesOf } from '#proyectos/eligibility/eligibility';
import { DeadlinesChecked } from '#work/deadlines-checked.event';
import { reminderStage } from '#work/reminder-stage';
import type { Moment } from '#work/work';
import {
  AS_ENDORSER,
  endorsementsWithNames,
  factsOf,
  lockedEndorsement,
  overseenEndorsement,
} from './endorsement-case.js';
import { addressFor, EndorsementLinks, endorserIds } from './endorsement-links.service.js';

/** Only while the project competes does the portal itself insist. */
function awaited(db: EntityManager): SelectQueryBuilder<Endorsement> {
  return endorsementsWithNames(db)
    .where(
      `${IS_CURRENT} AND ${endorsementIs('pendiente')} AND ${projectIs(...COMPETING_STATUSES)} AND ${convocatoriaIs(...UNRESOLVED_STAGES)}`,
    )
    .orderBy('endorsement.id');
}

/** Its address has been added or corrected since it was asked, or the portal had no mail then. */
const NEVER_MAILED = `coalesce(party.email, endorsement.email) IS NOT NULL AND NOT EXISTS (
  SELECT FROM endorsement_link WHERE endorsement_id = endorsement.id AND sent_to = coalesce(party.email, endorsement.email))`;

/** Reminds those who have not answered: when somebody asks for it, and as the term runs out. */
@Injectable()
export class EndorsementReminders implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly links: EndorsementLinks,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(DeadlinesChecked, async (tx, { moment, daysBefore }) => {
      await this.chase(moment, daysBefore);
      if (!this.links.areMailed) return;
      for await (const one of readInBatches(tx, awaited(tx).andWhere(NEVER_MAILED)))
        await this.links.mail(tx, moment.now, one);
    });
  }

  remind(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const endorsement = await lockedEndorsement(tx, () => overseenEndorsement(tx, actor, id));
      const today = this.clock.dayOf(actor.at);
      refuseWith(unlessRemindable(endorsement, today, await this.reachOf(tx, today, endorsement)));
      await tx.update(Endorsement, id, { remindedOn: today });
      await this.links.send(tx, actor.at, endorsement, true);
      await this.audit.record(tx, actor, 'endorsement.remind', {
        subjectId: id,
        projectId: endorsement.projectId,
        note: endorsementLabel(endorsement),
      });
    });
  }

  async reachOf(db: EntityManager, today: Day, endorsement: Endorsement): Promise<Reach> {
    const address = this.links.areMailed
      ? addressFor(endorsement, await authorAddressesOf(db, endorsement.project))
      : undefined;
    const lastMail =
      address &&
      (await db.findOne(Mail, {
        where: { recipient: address, userId: IsNull() },
        order: { id: 'DESC' },
        select: { id: true, status: true },
      }));
    return {
      byMail: address !== undefined,
      mailFailed: lastMail ? lastMail.status === 'failed' : false,
      inPortal: (await endorserIds(db, today, endorsement)).length > 0,
    };
  }

  /** Thousands of projects share a few deadlines, so each deadline's stage is worked out once. */
  private async chase(moment: Moment, daysBefore: readonly number[]): Promise<void> {
    const { db, now, today, zone } = moment;
    const running = await owedTerms(db, ['visto_bueno'])
      .andWhere('term.deadline >= :now', { now })
      .select('term.deadline', 'deadline')
      .addSelect('convocatoria.calendarId', 'calendarId')
      .distinct()
      .orderBy()
      .getRawMany<{ deadline: Date; calendarId: number }>();
    for (const { deadline, calendarId } of running) {
      const stage = reminderStage(moment.countdown(deadline, calendarId).daysLeft, daysBefore);
      if (!stage) continue;
      const chasedAs = `${deadline.toISOString()}:${stage}`;
      const due = awaited(db)
        .innerJoin(
          ProjectTerm,
          'term',
          'term.projectId = project.id AND term.kind = :kind AND term.deadline = :deadline',
          { kind: 'visto_bueno', deadline },
        )
        .andWhere('convocatoria.calendarId = :calendarId AND endorsement.chasedAs <> :chasedAs', {
          calendarId,
          chasedAs,
        });
      for await (const one of readInBatches(db, due)) {
        // One that is being answered right now is skipped, so that the job never waits for a command.
        const [, claimed] = await db.query<[unknown, number]>(
          `UPDATE endorsement SET chased_as = $2 WHERE id = (SELECT id FROM endorsement
             WHERE id = $1 AND ${endorsementIs('pendiente')} FOR NO KEY UPDATE SKIP LOCKED)`,
          [one.id, chasedAs],
        );
        const heardToday = one.remindedOn === today || dayOf(one.askedAt, zone) === today;
        if (claimed && !heardToday) await this.links.send(db, now, one, true);
      }
    }
  }
}

/** How a party can be told that it is asked. */
export interface Reach {
  byMail: boolean;
  /** The last link that was mailed to its address could not be delivered. */
  mailFailed: boolean;
  inPortal: boolean;
}

export function unlessRemindable(
  endorsement: Endorsement,
  today: Day,
  { byMail, inPortal }: Reach,
): Refusal {
  const refusal = ENDORSEMENT_LIFECYCLE.refusal('responder', factsOf(endorsement, AS_ENDORSER));
  if (refusal) return refusal;
  if (!byMail && !inPortal)
    return conflict(
      'unreachable',
      'El portal no tiene cómo avisarle: la coordinación puede registrar su respuesta con un documento firmado.',
    );
  return endorsement.remindedOn === today
    ? conflict('already_reminded', 'Hoy ya se le ha recordado. Podrás hacerlo otra vez mañana.')
    : undefined;
}

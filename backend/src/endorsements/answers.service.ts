import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { FilesService, type ReceivedFile } from '#files/files.service';
import { ProjectTerm } from '#model/deadlines/project-term.entity';
import { endorsementLabel } from '#model/endorsements/endorsement-words';
import { Endorsement, EndorsementLink } from '#model/endorsements/endorsement.entity';
import {
  ENDORSEMENT_LIFECYCLE,
  type EndorsementEvent,
  type EndorsementStatus,
} from '#model/endorsements/endorsement.lifecycle';
import { partiesOf } from '#model/proyectos/project-case';
import { notOwn, type ProjectFacts } from '#model/proyectos/project.lifecycle';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { fullName, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, invalidFields } from '#platform/http/api-error';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { TeamDisowned } from '#proyectos/project.events';
import { projectNews } from '#work/project-news';
import { disownedAnswer, EndorsementAsking } from './asking.service.js';
import {
  AS_ENDORSER,
  currentEndorsements,
  endorsementAskedOf,
  endorsementStamp,
  factsOf,
  lockedEndorsement,
  overseenEndorsement,
} from './endorsement-case.js';
import { EndorsementLinks } from './endorsement-links.service.js';
import { AnswerEndorsementDto, LinkAnswerDto, RecordEndorsementDto } from './endorsement.dto.js';

type Answer = Pick<Endorsement, 'status'> &
  Partial<Pick<Endorsement, 'channel' | 'signedBy' | 'reason'>>;

const OUTCOME_WORDS: Record<EndorsementStatus, string> = {
  pendiente: 'se pide de nuevo',
  concedido: 'respuesta favorable',
  denegado: 'respuesta negativa',
  dispensado: 'la coordinación dispensa de pedirlo',
};

function answerFrom({ granted, reason }: AnswerEndorsementDto): Answer {
  if (!granted && !reason) throw invalidFields({ reason: 'Explica el motivo de la negativa.' });
  return granted ? { status: 'concedido' } : { status: 'denegado', reason };
}

/** The three ways to answer, and what staff can decide instead. */
@Injectable()
export class EndorsementAnswers implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly asking: EndorsementAsking,
    private readonly links: EndorsementLinks,
    private readonly files: FilesService,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(TeamDisowned, async (tx, { actor, projectId }) => {
      const own = await tx.findBy(TeamLink, { projectId, userId: actor.userId });
      for (const one of await currentEndorsements(tx, projectId)) {
        if (
          one.kind !== 'member' ||
          one.status === 'denegado' ||
          !own.some(({ email }) => email === one.email)
        )
          continue;
        const id = one.status === 'pendiente' ? one.id : await this.asking.renew(tx, actor.at, one);
        await tx.update(Endorsement, id, disownedAnswer(actor.at, one.project.versionInForceId));
        await tx.delete(EndorsementLink, { endorsementId: id });
        await this.asking.settle(tx, projectId);
      }
    });
  }

  inPortal(actor: Actor, id: number, input: AnswerEndorsementDto, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const endorsement = await lockedEndorsement(tx, () =>
        endorsementAskedOf(tx, actor, this.clock.dayOf(actor.at), id),
      );
      requireAllowed('responder', endorsement, AS_ENDORSER, seen);
      const signedBy = fullName(await tx.findOneByOrFail(User, { id: actor.userId }));
      await this.store(tx, actor, actor.at, endorsement, 'responder', {
        ...answerFrom(input),
        channel: 'portal',
        signedBy,
      });
    });
  }

  withLink({ token, signedBy, ...input }: LinkAnswerDto, seen?: Seen): Promise<void> {
    const at = this.clock.now();
    return this.db.transaction(async (tx) => {
      const endorsement = await lockedEndorsement(tx, () => this.links.opened(tx, at, token));
      requireAllowed('responder', endorsement, AS_ENDORSER, seen);
      // Several people read a centre's or a company's mailbox.
      const signer = endorsement.kind === 'member' ? endorsement.name : signedBy;
      if (!signer) throw invalidFields({ signedBy: 'Escribe tu nombre y tu cargo.' });
      await this.store(tx, null, at, endorsement, 'responder', {
        ...answerFrom(input),
        channel: 'enlace',
        signedBy: signer,
      });
    });
  }

  /** Returns the id under which the answer is kept, which is new if it replaces a refusal. */
  record(actor: Actor, id: number, input: RecordEndorsementDto, seen?: Seen): Promise<number> {
    return this.byStaff(actor, id, 'registrar', seen, (tx, endorsement) => {
      if (!input.granted && endorsement.status === 'denegado')
        throw conflict('invalid_state', 'Esta petición ya tiene una respuesta negativa.');
      return this.store(tx, actor, actor.at, endorsement, 'registrar', {
        ...answerFrom(input),
        channel: 'documento',
        signedBy: input.signedBy,
      });
    });
  }

  dispense(actor: Actor, id: number, reason: string, seen?: Seen): Promise<number> {
    return this.byStaff(actor, id, 'dispensar', seen, (tx, endorsement) =>
      this.store(tx, actor, actor.at, endorsement, 'dispensar', { status: 'dispensado', reason }),
    );
  }

  reopen(actor: Actor, id: number, reason: string, seen?: Seen): Promise<number> {
    return this.byStaff(actor, id, 'reabrir', seen, async (tx, endorsement) => {
      const renewed = await this.asking.renew(tx, actor.at, endorsement);
      await this.conclude(tx, actor, actor.at, endorsement, 'reabrir', {
        status: 'pendiente',
        reason,
      });
      await this.asking.announce(tx, actor, endorsement.projectId, [renewed]);
      return renewed;
    });
  }

  /** It is checked before the bytes are taken and again under the lock, since an upload can be long. */
  async attach(actor: Actor, id: number, receive: () => Promise<ReceivedFile>): Promise<void> {
    refuseWith(unlessAttachable(actor, await overseenEndorsement(this.db, actor, id)));
    const received = await receive();
    await this.db.transaction(async (tx) => {
      const endorsement = await lockedEndorsement(tx, () => overseenEndorsement(tx, actor, id));
      refuseWith(unlessAttachable(actor, endorsement));
      await tx.update(Endorsement, id, {
        fileId: (await this.files.register(tx, actor, received)).id,
      });
      await this.audit.onProject(tx, actor, 'endorsement.attach', endorsement.projectId, {
        note: endorsementLabel(endorsement),
      });
    });
  }

  private byStaff(
    actor: Actor,
    id: number,
    event: EndorsementEvent,
    seen: Seen,
    work: (tx: EntityManager, endorsement: Endorsement) => Promise<number>,
  ): Promise<number> {
    return this.db.transaction(async (tx) => {
      const endorsement = await lockedEndorsement(tx, () => overseenEndorsement(tx, actor, id));
      requireAllowed(event, endorsement, partiesOf(actor, endorsement.project), seen);
      return work(tx, endorsement);
    });
  }

  private async store(
    tx: EntityManager,
    actor: Actor | null,
    at: Date,
    endorsement: Endorsement,
    event: EndorsementEvent,
    answer: Answer,
  ): Promise<number> {
    const id =
      endorsement.status === 'pendiente'
        ? endorsement.id
        : await this.asking.renew(tx, at, endorsement);
    // Staff may record today what was signed in time.
    const term =
      event === 'responder' &&
      !endorsement.changeId &&
      (await tx.findOneBy(ProjectTerm, { projectId: endorsement.projectId, kind: 'visto_bueno' }));
    await tx.update(Endorsement, id, {
      ...answer,
      answeredAt: at,
      isLate: term ? at > term.deadline : false,
      versionId: endorsement.project.versionInForceId,
    });
    await tx.delete(EndorsementLink, { endorsementId: id });
    await this.conclude(tx, actor, at, endorsement, event, answer);
    return id;
  }

  private async conclude(
    tx: EntityManager,
    actor: Actor | null,
    at: Date,
    endorsement: Endorsement,
    event: EndorsementEvent,
    answer: Answer,
  ): Promise<void> {
    const { project, projectId, kind } = endorsement;
    await this.asking.settle(tx, projectId);
    const note = [
      `${endorsementLabel(endorsement)}: ${OUTCOME_WORDS[answer.status]}.`,
      answer.signedBy && kind !== 'member' && `Firma: ${answer.signedBy}.`,
      answer.reason && `Motivo: ${answer.reason}`,
    ]
      .filter(Boolean)
      .join(' ');
    await this.audit.record(tx, actor, `endorsement.${event}`, {
      subjectId: endorsement.id,
      projectId,
      note,
    });
    const subject =
      answer.status === 'denegado'
        ? 'Un visto bueno se ha denegado'
        : 'Novedades en los vistos buenos';
    const news = projectNews(project, subject, note, PATHS.project(projectId, 'vistos-buenos'));
    // A team of twenty that says yes needs no twenty mails.
    await this.notices.toAuthors(
      tx,
      { at },
      { ...news, ...(kind === 'member' && answer.status === 'concedido' && { bellOnly: true }) },
    );
  }
}

function requireAllowed(
  event: EndorsementEvent,
  endorsement: Endorsement,
  caller: Pick<ProjectFacts, 'parties' | 'isOwn'>,
  seen: Seen,
): void {
  refuseWith(ENDORSEMENT_LIFECYCLE.refusal(event, factsOf(endorsement, caller)));
  requireSeen(seen, endorsementStamp(endorsement), 'El proyecto');
}

export function unlessAttachable(actor: Actor, { channel, fileId, project }: Endorsement): Refusal {
  if (channel !== 'documento')
    return conflict('invalid_state', 'Esta respuesta no se registró con un documento firmado.');
  return fileId
    ? conflict('invalid_state', 'Esta respuesta ya tiene su documento.')
    : notOwn(partiesOf(actor, project));
}

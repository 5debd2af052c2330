import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { readEvaluation } from '#evaluations/evaluation-views.service';
import { canStillRead, holdReaders } from '#evaluations/reader-accounts';
import { ReleasedSeats } from '#evaluations/released-seats.service';
import { ScoringService } from '#evaluations/scoring.service';
import { missingReadings, seatsStamp, type Standing, standingsOf } from '#evaluations/standing';
import { ConvocatoriaEvaluator } from '#model/evaluations/convocatoria-evaluator.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { LIVE_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { ReadingWaiver } from '#model/evaluations/reading-waiver.entity';
import { Recusal } from '#model/evaluations/recusal.entity';
import { lockCase, lockProject, onCase, readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { notOwn } from '#model/proyectos/project.lifecycle';
import { inWrongState, unlessAssignable } from '#model/proyectos/project.rules';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import { asPerson } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { lockExclusive } from '#platform/database/locks';
import { upsert } from '#platform/database/upsert';
import { groupedBy } from '#platform/grouped';
import { conflict, invalidFields } from '#platform/http/api-error';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import type {
  AssignDto,
  CandidateDto,
  NamesakeDto,
  RecuseDto,
  WaiveDto,
} from './assignment.dto.js';
import { isFull } from './convocatoria-seating.js';
import { Roster } from './roster.js';
import { addSeats, publishSeats } from './seats.js';

const SEATS = 'La evaluación de este proyecto';

/** A coordinador's decisions on one project's seats. */
@Injectable()
export class AssignmentService {
  constructor(
    private readonly db: EntityManager,
    private readonly released: ReleasedSeats,
    private readonly scoring: ScoringService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  async candidates(actor: Actor, projectId: number): Promise<CandidateDto[]> {
    const { project, facts } = await readCase(this.db, actor, projectId);
    refuseWith(unlessAssignable(facts));
    return candidatesFor(this.db, actor, await standingOfProject(this.db, project));
  }

  /** All of them or none. Once the ordinary seats are full, the next one is the third reading, if that is due. */
  assign(
    actor: Actor,
    { projectId, evaluatorIds, unpublished }: AssignDto,
    seen?: Seen,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      await holdReaders(tx, evaluatorIds);
      const { project, facts } = await lockCase(tx, actor, projectId);
      refuseWith(unlessAssignable(facts));
      await lockExclusive(tx, 'convocatoriaLoads', project.convocatoriaId);
      const standing = await standingOfProject(tx, project);
      requireSeen(seen, seatsStamp(standing), SEATS);
      const candidates = await candidatesFor(tx, actor, standing);

      const seats = [...new Set(evaluatorIds)].map((evaluatorId, index) => {
        const { name, obstacle } = candidates.find(({ id }) => id === evaluatorId) ?? {};
        if (!name)
          throw invalidFields({ evaluatorIds: 'Elige personas con rol de evaluador o corrector.' });
        if (obstacle)
          throw conflict('cannot_evaluate', `No se puede asignar a ${name}. ${obstacle}`);
        return {
          projectId,
          evaluatorId,
          byHand: true,
          isThird: standing.thirdDue && index === standing.emptySeats,
        };
      });
      if (seats.some((_seat, index) => index > standing.emptySeats) && standing.thirdDue)
        throw invalidFields({ evaluatorIds: 'La tercera lectura es de una sola persona.' });
      if (seats.length > standing.emptySeats && standing.seats.some(({ isThird }) => isThird))
        throw conflict('settled', 'El proyecto ya tiene su tercera lectura, y no admite otra.');
      if (
        facts.convocatoriaStatus === 'provisional' &&
        seats.length > standing.emptySeats + Number(standing.thirdDue)
      )
        throw conflict(
          'list_published',
          'La lista provisional ya está publicada: solo se pueden cubrir los puestos vacíos.',
        );

      const ids = await addSeats(tx, [standing], seats);
      if (!unpublished) await publishSeats(tx, this.notices, actor, project.convocatoria, ids);
    });
  }

  /** Removes a seat that its evaluator has never seen, and so leaves no trace of it. */
  removeUnpublished(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      await lockProject(tx, (await readEvaluation(tx, actor, id)).project);
      const { affected } = await tx.delete(Evaluation, { id, publishedAt: IsNull() });
      if (!affected)
        throw conflict(
          'invalid_state',
          'La asignación ya está publicada: para quitarla hay que anularla.',
        );
    });
  }

  /** It also annuls their reading, sent or not. */
  recuse(actor: Actor, { projectId, userId, reason }: RecuseDto): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts }) => {
      refuseWith(unlessAssignable(facts));
      if (!(await canStillRead(tx, userId)))
        throw invalidFields({ userId: 'Elige a alguien con rol de evaluador o corrector.' });
      await upsert(tx, Recusal, { projectId, userId });
      await this.audit.record(tx, actor, 'evaluation.recuse', {
        projectId,
        aboutId: userId,
        note: reason,
      });

      const closingReason = 'La coordinación ha registrado una recusación.';
      await this.released.release(
        tx,
        actor,
        projectId,
        closingReason,
        ({ evaluatorId }) => evaluatorId === userId,
      );
      const sent = await tx.findOneBy(Evaluation, {
        projectId,
        evaluatorId: userId,
        status: 'enviada',
      });
      if (sent) await this.scoring.annulIn(tx, actor, { ...sent, project }, closingReason);
    });
  }

  /** It lifts no other conflict. It also serves whoever is to review the project's final report. */
  liftNamesake(actor: Actor, { projectId, userId, reason }: NamesakeDto): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts }) => {
      refuseWith(notOwn(facts) ?? (facts.status === 'borrador' ? inWrongState(facts) : undefined));
      await lockExclusive(tx, 'convocatoriaLoads', project.convocatoriaId);
      const roster = await Roster.load(tx, project.convocatoria, [project]);
      const reader = roster.reader(userId);
      if (!reader)
        throw invalidFields({ userId: 'Elige a alguien con rol de evaluador o corrector.' });
      if (!roster.isMereNamesake(reader, project))
        throw conflict(
          'not_a_namesake',
          `No hay ninguna coincidencia de nombre que descartar. ${roster.conflictOf(reader, project) ?? ''}`.trim(),
        );
      const namesakeProjectIds = [...(reader.terms?.namesakeProjectIds ?? []), projectId];
      await upsert(tx, ConvocatoriaEvaluator, {
        convocatoriaId: project.convocatoriaId,
        userId,
        namesakeProjectIds,
      });
      await this.audit.record(tx, actor, 'evaluation.lift-conflict', {
        projectId,
        aboutId: userId,
        note: reason,
      });
    });
  }

  /** The ordinary readings that are not sent are cancelled. A discrepancy still needs its third reading. */
  waive(actor: Actor, { projectId, reason }: WaiveDto, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts }) => {
      refuseWith(unlessAssignable(facts));
      const standing = await standingOfProject(tx, project);
      refuseWith(unlessWaivable(standing));
      requireSeen(seen, seatsStamp(standing), SEATS);
      const readings = standing.sent.filter(({ isThird }) => !isThird).length;
      await upsert(tx, ReadingWaiver, { projectId, reason, readings });
      await this.released.release(
        tx,
        actor,
        projectId,
        'La coordinación ha dispensado esta lectura.',
        ({ isThird }) => !isThird,
      );
      await this.audit.record(tx, actor, 'evaluation.waive', { projectId, note: reason });
    });
  }
}

export function unlessWaivable(standing: Standing): Refusal {
  if (standing.sent.length === 0)
    return conflict('no_reading', 'El proyecto necesita al menos una evaluación enviada.');
  return missingReadings(standing) > 0
    ? undefined
    : conflict('invalid_state', 'Al proyecto no le falta ninguna evaluación.');
}

export async function standingOfProject(db: EntityManager, project: Project): Promise<Standing> {
  return (await standingsOf(db, [project]))[0] as Standing;
}

/** The most suitable first. */
async function candidatesFor(
  db: EntityManager,
  actor: Actor,
  { project, seats, sent, thirdDue }: Standing,
): Promise<CandidateDto[]> {
  const roster = await Roster.load(db, project.convocatoria, [project]);
  const inConvocatoria = await db.find(Evaluation, {
    select: { id: true, projectId: true, evaluatorId: true },
    where: {
      status: In(LIVE_EVALUATION_STATUSES),
      project: { convocatoriaId: project.convocatoriaId, status: 'admitido' },
    },
  });
  const seatsOf = groupedBy(inConvocatoria, ({ evaluatorId }) => evaluatorId);
  // Set against the overview's, a load that counted the actor's own projects would tell who reads them.
  const own = await db
    .createQueryBuilder(Project, 'project')
    .select('project.id')
    .where(HAS_STAKE, { actorId: actor.userId })
    .getMany();

  const candidates = roster.readers.map((reader) => {
    const { user, roles } = reader;
    const held = seatsOf.get(user.id) ?? [];
    const obstacle = seats.some(({ evaluatorId }) => evaluatorId === user.id)
      ? 'Ya tiene asignado este proyecto.'
      : (roster.obstacleFor(reader, project) ??
        (roster.maySeeReadings(reader, { sent })
          ? 'Es de la comisión, que puede ver las lecturas ya enviadas.'
          : undefined) ??
        (isFull(reader, held.length) ? 'Ha llegado a su carga máxima.' : null));
    return {
      ...asPerson(user),
      center: user.educationalCenter?.name ?? null,
      load: held.filter(({ projectId }) => !own.some(({ id }) => id === projectId)).length,
      affinity: roster.affinityOf(reader, project),
      isCorrector: roles.includes('corrector'),
      obstacle,
      namesake: roster.isMereNamesake(reader, project),
    };
  });
  const tier = ({ obstacle, isCorrector }: CandidateDto): number =>
    obstacle ? 2 : Number(isCorrector !== thirdDue);
  return candidates.sort((a, b) => tier(a) - tier(b) || b.affinity - a.affinity);
}

import { Any, type EntityManager } from 'typeorm';
import { EvaluationRevision } from '#model/evaluations/evaluation-revision.entity';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { flatMapInTurns } from '#platform/workers/in-turns';
import { type Seat, type Standing, standingFrom } from './standing.js';

/**
 * Where each project with a reopened reading stood, by project: that reading is taken as it was
 * last sent. The ranking holds the project's place with it, so that the others do not move meanwhile.
 */
export async function standingsBeforeReopening(
  db: EntityManager,
  standings: readonly Standing<ProjectBrief>[],
): Promise<Map<number, Standing<ProjectBrief>>> {
  const unsent = await flatMapInTurns(standings, ({ seats }) =>
    seats.filter(({ status }) => status === 'en_curso'),
  );
  const sendings = await db.find(EvaluationRevision, {
    select: { id: true, evaluationId: true, scores: true },
    where: { evaluationId: Any(unsent.map(({ id }) => id)) },
    order: { id: 'ASC' },
  });
  if (sendings.length === 0) return new Map();
  const lastScores = new Map(sendings.map(({ evaluationId, scores }) => [evaluationId, scores]));
  const asLastSent = (seat: Seat): Seat => {
    const scores = lastScores.get(seat.id);
    return scores ? { ...seat, scores, status: 'enviada' } : seat;
  };
  return new Map(
    standings
      .filter(({ seats }) => seats.some(({ id }) => lastScores.has(id)))
      .map(({ project, rubric, seats, waiver }) => [
        project.id,
        standingFrom(project, rubric, seats.map(asLastSent), waiver),
      ]),
  );
}

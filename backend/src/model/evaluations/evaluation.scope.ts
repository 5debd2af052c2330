import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import { evaluationIs } from '#model/status-sql';
import { actsAs, isStaff, type Actor } from '#platform/access/actor';
import { READER_ROLES } from '#platform/access/roles';
import { Evaluation } from './evaluation.entity.js';
import { LIVE_EVALUATION_STATUSES } from './evaluation.lifecycle.js';

/** Staff see all, and an evaluator their own; nobody sees those of their own project. */
export function visibleEvaluations(
  db: EntityManager,
  actor: Actor,
): SelectQueryBuilder<Evaluation> {
  const query = db
    .createQueryBuilder(Evaluation, 'evaluation')
    .innerJoinAndSelect('evaluation.project', 'project')
    .where(`NOT (${HAS_STAKE})`, { actorId: actor.userId });
  if (isStaff(actor)) return query;
  if (!actsAs(actor, READER_ROLES)) return query.andWhere('FALSE');
  return query
    .andWhere('evaluation.evaluatorId = :actorId AND evaluation.publishedAt IS NOT NULL')
    .andWhere(evaluationIs(...LIVE_EVALUATION_STATUSES));
}

/** Staff who also evaluate see a seat that is only proposed for them, but it is not theirs yet. */
export function isEvaluatorOf(actor: Actor, evaluation: Evaluation): boolean {
  return (
    evaluation.evaluatorId === actor.userId &&
    evaluation.publishedAt !== null &&
    actsAs(actor, READER_ROLES)
  );
}

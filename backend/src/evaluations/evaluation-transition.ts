import type { EntityManager, QueryDeepPartialEntity } from 'typeorm';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import {
  EVALUATION_LIFECYCLE,
  type EvaluationEvent,
} from '#model/evaluations/evaluation.lifecycle';
import type { Actor } from '#platform/access/actor';
import { evaluationFacts } from './evaluation-facts.js';

/** The only writer of an evaluation's status. */
export async function transition(
  tx: EntityManager,
  actor: Actor,
  evaluation: Evaluation,
  event: EvaluationEvent,
  columns: QueryDeepPartialEntity<Evaluation>,
): Promise<void> {
  const status = EVALUATION_LIFECYCLE.next(event, evaluationFacts(actor, evaluation));
  await tx.update(Evaluation, evaluation.id, { ...columns, status });
}

import { Injectable } from '@nestjs/common';
import type { EntityManager, QueryDeepPartialEntity } from 'typeorm';
import { AuditService, type AuditSubject } from '#audit/audit.service';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import {
  EVALUATION_LIFECYCLE,
  type EvaluationEvent,
} from '#model/evaluations/evaluation.lifecycle';
import type { Actor } from '#platform/access/actor';
import { evaluationFacts } from './evaluation-facts.js';

/** The only writer of an evaluation's status. */
@Injectable()
export class EvaluationTransitions {
  constructor(private readonly audit: AuditService) {}

  /** It audits the event, with the `closingReason` as its note unless `entry` has another. */
  async apply(
    tx: EntityManager,
    actor: Actor,
    evaluation: Evaluation,
    event: EvaluationEvent,
    columns: QueryDeepPartialEntity<Evaluation>,
    entry?: AuditSubject,
  ): Promise<void> {
    const { id: subjectId, projectId } = evaluation;
    const status = EVALUATION_LIFECYCLE.next(event, evaluationFacts(actor, evaluation));
    await tx.update(Evaluation, subjectId, { ...columns, status });
    const subject = { subjectId, projectId, note: columns.closingReason as string, ...entry };
    // Like every autosave, scoring is not audited.
    if (event !== 'puntuar') await this.audit.record(tx, actor, `evaluation.${event}`, subject);
  }
}

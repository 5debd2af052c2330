import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type QueryDeepPartialEntity } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { exactTotal } from '../convocatorias/rubrics/score.js';
import { Evaluation } from '../model/evaluations/evaluation.entity.js';
import {
  EVALUATION_LIFECYCLE,
  type EvaluationEvent,
} from '../model/evaluations/evaluation.lifecycle.js';
import { isEvaluatorOf } from '../model/evaluations/evaluation.scope.js';
import { lockCase } from '../model/proyectos/project-case.js';

import type { Actor } from '../platform/access/actor.js';
import { incomplete } from '../platform/http/api-error.js';
import { Keys } from '../platform/keys/keys.js';
import { refuseWith } from '../platform/lifecycle/lifecycle.js';
import { nextSave, requireVersion } from '../platform/saves/versioned-save.js';
import { evaluationFacts } from './evaluation-facts.js';
import { EvaluationViews, readEvaluation } from './evaluation-views.service.js';
import type { EvaluationDto, SaveEvaluationDto } from './evaluation.dto.js';
import { mergedByCriterion, readingProblems, sealedContent } from './reading-rules.js';

@Injectable()
export class ScoringService {
  constructor(
    private readonly database: DataSource,
    private readonly views: EvaluationViews,
    private readonly keys: Keys,
    private readonly audit: AuditService,
  ) {}

  save(actor: Actor, id: number, changes: SaveEvaluationDto): Promise<EvaluationDto> {
    return this.onEvaluation(actor, id, async (tx, evaluation) => {
      refuseWith(EVALUATION_LIFECYCLE.refusal('puntuar', evaluationFacts(actor, evaluation)));
      const save = nextSave(actor, evaluation, changes);
      if (!save) return;
      const rubric = evaluation.rubric.definition;
      await transition(tx, actor, evaluation, 'puntuar', {
        ...save,
        scores: mergedByCriterion(rubric, evaluation.scores, changes.scores),
        comments: mergedByCriterion(rubric, evaluation.comments, changes.comments),
      });
    });
  }

  /** Locks and seals it. Sending it again changes nothing. */
  send(actor: Actor, id: number, reviewedVersion?: number): Promise<EvaluationDto> {
    return this.onEvaluation(actor, id, async (tx, evaluation) => {
      if (evaluation.status === 'enviada' && isEvaluatorOf(actor, evaluation)) return;
      refuseWith(EVALUATION_LIFECYCLE.refusal('enviar', evaluationFacts(actor, evaluation)));
      requireVersion(evaluation, reviewedVersion);
      const rubric = evaluation.rubric.definition;
      const problems = readingProblems(rubric, evaluation);
      if (problems.length > 0) {
        throw incomplete(
          'La evaluación está incompleta: revisa los criterios señalados.',
          Object.fromEntries(problems.map(({ target, message }) => [target, message])),
        );
      }
      await transition(tx, actor, evaluation, 'enviar', {
        sentAt: actor.at,
        total: exactTotal(rubric, evaluation.scores),
        seal: this.keys.seal(sealedContent(evaluation)),
      });
      await this.audit.record(tx, actor, 'evaluation.enviar', {
        subjectId: id,
        projectId: evaluation.projectId,
      });
    });
  }

  /** Frees the seat. The reading is kept, and no longer counts. */
  annul(actor: Actor, id: number, reason: string): Promise<EvaluationDto> {
    return this.onEvaluation(actor, id, async (tx, evaluation) => {
      await transition(tx, actor, evaluation, 'anular', { closingReason: reason });
      await this.audit.record(tx, actor, 'evaluation.anular', {
        subjectId: id,
        projectId: evaluation.projectId,
        aboutId: evaluation.evaluatorId,
        note: reason,
      });
    });
  }

  /** The project's lock covers its evaluations. */
  private onEvaluation(
    actor: Actor,
    id: number,
    work: (tx: EntityManager, evaluation: Evaluation) => Promise<void>,
  ): Promise<EvaluationDto> {
    return this.database.transaction(async (tx) => {
      await lockCase(tx, actor, (await readEvaluation(tx, actor, id)).projectId);
      await work(tx, await readEvaluation(tx, actor, id));
      return this.views.detail(actor, id, tx);
    });
  }
}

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

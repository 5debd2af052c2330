import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { exactTotal } from '#convocatorias/rubrics/score';
import { unlessUnresolved } from '#model/convocatorias/convocatoria.lifecycle';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import { EVALUATION_LIFECYCLE } from '#model/evaluations/evaluation.lifecycle';
import { isEvaluatorOf } from '#model/evaluations/evaluation.scope';
import { lockProject } from '#model/proyectos/project-case';
import { impartialStaffIds } from '#model/proyectos/project.scope';
import { type News, NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { incomplete } from '#platform/http/api-error';
import { Keys } from '#platform/keys/keys';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { nextSave, requireVersion } from '#platform/saves/versioned-save';
import { ABSTENTION_GROUNDS } from './abstention-grounds.js';
import { evaluationFacts, evaluationStamp } from './evaluation-facts.js';
import { EvaluationTransitions } from './evaluation-transitions.service.js';
import { EvaluationViews, readEvaluation } from './evaluation-views.service.js';
import type { AbstainDto, EvaluationDto, SaveEvaluationDto } from './evaluation.dto.js';
import { unlessAskedForSinceList } from './left-out-of-list.js';
import {
  mergedByCriterion,
  mergedScores,
  readingProblems,
  sealedContent,
} from './reading-rules.js';

@Injectable()
export class ScoringService {
  constructor(
    private readonly db: EntityManager,
    private readonly views: EvaluationViews,
    private readonly keys: Keys,
    private readonly notices: NoticesService,
    private readonly transitions: EvaluationTransitions,
  ) {}

  /** Opens the project to its evaluator. Confirming again changes nothing. */
  confirm(actor: Actor, id: number): Promise<EvaluationDto> {
    return this.onEvaluation(actor, id, async (tx, evaluation) => {
      if (evaluation.confirmedAt && isEvaluatorOf(actor, evaluation)) return;
      await this.transitions.apply(tx, actor, evaluation, 'confirmar', { confirmedAt: actor.at });
    });
  }

  abstain(actor: Actor, id: number, { ground, comment }: AbstainDto): Promise<void> {
    return this.db.transaction(async (tx) => {
      const evaluation = await lockEvaluation(tx, actor, id);
      await this.free(
        tx,
        actor,
        evaluation,
        `${ABSTENTION_GROUNDS[ground]} (Ley 40/2015, art. 23.2.${ground}).${comment ? ` ${comment}` : ''}`,
      );
    });
  }

  /** An abstention, which erases what was typed. Staff are told, so that they fill the seat. */
  async free(
    tx: EntityManager,
    actor: Actor,
    evaluation: Evaluation,
    closingReason: string,
  ): Promise<void> {
    const { projectId, project } = evaluation;
    await this.transitions.apply(tx, actor, evaluation, 'abstenerse', {
      closingReason,
      scores: {},
      comments: {},
    });
    await this.notices.notify(tx, actor.at, await impartialStaffIds(tx, project), {
      title: `Abstención: ${project.title}`,
      body: 'Ha quedado libre un puesto de evaluación.',
      path: PATHS.assignment(project.convocatoriaId),
      role: 'coordinador',
      blindProjectId: projectId,
    });
  }

  sealed(
    actor: Actor,
    evaluation: Evaluation,
  ): Pick<Evaluation, 'sentAt' | 'total' | 'seal' | 'sealsComments'> {
    return {
      sentAt: actor.at,
      total: exactTotal(evaluation.rubric.definition, evaluation.scores),
      sealsComments: true,
      seal: this.keys.seal(sealedContent({ ...evaluation, sealsComments: true })),
    };
  }

  isIntact(evaluation: Evaluation): boolean {
    return evaluation.seal === this.keys.seal(sealedContent(evaluation));
  }

  save(actor: Actor, id: number, changes: SaveEvaluationDto): Promise<EvaluationDto> {
    return this.onEvaluation(actor, id, async (tx, evaluation) => {
      refuseWith(EVALUATION_LIFECYCLE.refusal('puntuar', evaluationFacts(actor, evaluation)));
      const save = nextSave(actor, evaluation, changes);
      if (!save) return;
      const rubric = evaluation.rubric.definition;
      await this.transitions.apply(tx, actor, evaluation, 'puntuar', {
        ...save,
        scores: mergedScores(rubric, evaluation.scores, changes.scores),
        comments: mergedByCriterion(rubric, evaluation.comments, changes.comments),
      });
    });
  }

  /** Locks and seals it. Sending it again changes nothing. */
  send(actor: Actor, id: number, reviewedVersion?: number): Promise<EvaluationDto> {
    return this.onEvaluation(actor, id, async (tx, evaluation) => {
      if (evaluation.status === 'enviada' && isEvaluatorOf(actor, evaluation)) return;
      refuseWith(EVALUATION_LIFECYCLE.refusal('enviar', evaluationFacts(actor, evaluation)));
      refuseWith(await unlessAskedForSinceList(tx, evaluation));
      requireVersion(evaluation, reviewedVersion);
      const rubric = evaluation.rubric.definition;
      const problems = readingProblems(rubric, evaluation);
      if (problems.length > 0) {
        throw incomplete(
          'La evaluación está incompleta: revisa los criterios señalados.',
          Object.fromEntries(problems.map(({ target, message }) => [target, message])),
        );
      }
      await this.transitions.apply(tx, actor, evaluation, 'enviar', this.sealed(actor, evaluation));
    });
  }

  /** Frees the seat. The reading is kept, and no longer counts. */
  annul(actor: Actor, id: number, reason: string, seen?: Seen): Promise<EvaluationDto> {
    return this.onEvaluation(actor, id, async (tx, evaluation) => {
      refuseWith(EVALUATION_LIFECYCLE.refusal('anular', evaluationFacts(actor, evaluation)));
      requireSeen(seen, evaluationStamp(evaluation), 'La evaluación');
      await this.annulIn(tx, actor, evaluation, reason);
    });
  }

  /** The caller holds the lock of its project, which is loaded. */
  async annulIn(
    tx: EntityManager,
    actor: Actor,
    evaluation: Evaluation,
    reason: string,
  ): Promise<void> {
    const entry = { aboutId: evaluation.evaluatorId };
    await this.transitions.apply(tx, actor, evaluation, 'anular', { closingReason: reason }, entry);
    await this.notices.notify(
      tx,
      actor.at,
      evaluation.publishedAt ? [evaluation.evaluatorId] : [],
      annulmentNews(evaluation.project),
    );
  }

  onEvaluation(
    actor: Actor,
    id: number,
    work: (tx: EntityManager, evaluation: Evaluation) => Promise<void>,
  ): Promise<EvaluationDto> {
    return this.db.transaction(async (tx) => {
      await work(tx, await lockEvaluation(tx, actor, id));
      return this.views.detail(actor, id, tx);
    });
  }
}

/** The project's lock covers its evaluations. */
async function lockEvaluation(tx: EntityManager, actor: Actor, id: number): Promise<Evaluation> {
  await lockProject(tx, (await readEvaluation(tx, actor, id)).project);
  const evaluation = await readEvaluation(tx, actor, id);
  refuseWith(unlessUnresolved(evaluation.project.convocatoria));
  return evaluation;
}

function annulmentNews({ id, title }: Evaluation['project']): News {
  return {
    title: `Evaluación anulada: ${title}`,
    body: 'La coordinación la ha anulado. Ya no cuenta, y no tienes que hacer nada.',
    path: PATHS.evaluations,
    role: 'evaluador',
    blindProjectId: id,
  };
}

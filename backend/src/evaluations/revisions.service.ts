import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager, QueryDeepPartialEntity } from 'typeorm';
import { EvaluationRevision } from '#model/evaluations/evaluation-revision.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import {
  EVALUATION_LIFECYCLE,
  LIVE_EVALUATION_STATUSES,
} from '#model/evaluations/evaluation.lifecycle';
import { evaluationIs } from '#model/status-sql';
import { type News, NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { requireVersion } from '#platform/saves/versioned-save';
import { VersionInForceChanged } from '#proyectos/project.events';
import { evaluationFacts, evaluationStamp } from './evaluation-facts.js';
import { EvaluationTransitions } from './evaluation-transitions.service.js';
import type { EvaluationDto } from './evaluation.dto.js';
import { canStillRead } from './reader-accounts.js';
import { ScoringService } from './scoring.service.js';

/** What happens to an evaluation after it is sent. The earlier sending is always kept. */
@Injectable()
export class RevisionsService implements OnModuleInit {
  constructor(
    private readonly scoring: ScoringService,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly transitions: EvaluationTransitions,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(VersionInForceChanged, (tx, event) => this.followVersion(tx, event));
  }

  reopen(actor: Actor, id: number, reason: string, seen?: Seen): Promise<EvaluationDto> {
    return this.scoring.onEvaluation(actor, id, async (tx, evaluation) => {
      refuseWith(EVALUATION_LIFECYCLE.refusal('reabrir', evaluationFacts(actor, evaluation)));
      requireSeen(seen, evaluationStamp(evaluation), 'La evaluación');
      if (!(await canStillRead(tx, evaluation.evaluatorId)))
        throw conflict(
          'evaluator_gone',
          'Quien la hizo ya no puede evaluar. Anúlala, y asigna el proyecto a otra persona.',
        );
      await this.reopenIn(tx, actor, evaluation, reason);
    });
  }

  /**
   * Sends every reading of a project back, under that project's lock. One whose evaluator has left
   * is annulled instead, so that its seat can be filled.
   */
  async reopenAll(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    reason: string,
  ): Promise<void> {
    const sent = await tx.find(Evaluation, {
      where: { projectId, status: 'enviada' },
      relations: { project: true },
      order: { id: 'ASC' },
    });
    for (const evaluation of sent) {
      if (await canStillRead(tx, evaluation.evaluatorId))
        await this.reopenIn(tx, actor, evaluation, reason);
      else
        await this.scoring.annulIn(
          tx,
          actor,
          evaluation,
          'Hay que revisarla, y quien la hizo ya no evalúa.',
        );
    }
  }

  private async reopenIn(
    tx: EntityManager,
    actor: Actor,
    evaluation: Evaluation,
    reason: string,
  ): Promise<void> {
    await this.supersede(tx, actor, evaluation, 'reabrir', reason, reopened(evaluation));
    await this.notices.notify(
      tx,
      actor.at,
      [evaluation.evaluatorId],
      newsOf(evaluation, 'Evaluación reabierta', `Revísala y vuelve a enviarla. Motivo: ${reason}`),
    );
  }

  /** The project has changed, and the evaluator wants to score it again. */
  revise(actor: Actor, id: number): Promise<EvaluationDto> {
    return this.scoring.onEvaluation(actor, id, (tx, evaluation) =>
      this.supersede(
        tx,
        actor,
        evaluation,
        'revisar',
        'Revisada tras un cambio en el proyecto.',
        reopened(evaluation),
      ),
    );
  }

  /** The project has changed, and the scores stand for its new version. */
  uphold(actor: Actor, id: number, reviewedVersion?: number): Promise<EvaluationDto> {
    return this.scoring.onEvaluation(actor, id, async (tx, evaluation) => {
      refuseWith(EVALUATION_LIFECYCLE.refusal('ratificar', evaluationFacts(actor, evaluation)));
      requireVersion(evaluation, reviewedVersion);
      // A new seal would hide the alteration from the integrity check.
      if (!this.scoring.isIntact(evaluation)) {
        throw conflict(
          'broken_seal',
          'La evaluación se ha alterado después de enviarla: revísala y vuelve a enviarla.',
        );
      }
      const projectVersionId = evaluation.project.versionInForceId as number;
      await this.supersede(
        tx,
        actor,
        evaluation,
        'ratificar',
        'Confirmada tras un cambio en el proyecto.',
        { projectVersionId, ...this.scoring.sealed(actor, { ...evaluation, projectVersionId }) },
      );
    });
  }

  private async supersede(
    tx: EntityManager,
    actor: Actor,
    evaluation: Evaluation,
    event: 'reabrir' | 'revisar' | 'ratificar',
    reason: string,
    columns: QueryDeepPartialEntity<Evaluation>,
  ): Promise<void> {
    const { id, projectVersionId, evaluatorId, scores, comments, sentAt, seal } = evaluation;
    const entry = { aboutId: evaluatorId, note: event === 'reabrir' ? reason : null };
    await this.transitions.apply(tx, actor, evaluation, event, columns, entry);
    await tx.insert(EvaluationRevision, {
      evaluationId: id,
      projectVersionId,
      scores,
      comments,
      reason,
      sentAt: sentAt as Date,
      seal: seal as string,
    });
  }

  /** Each one's version goes up, so that nobody sends or confirms a reading of a text that they have not seen. */
  private async followVersion(
    tx: EntityManager,
    { projectId, versionId }: VersionInForceChanged,
  ): Promise<void> {
    await tx.query(
      `UPDATE evaluation SET version = version + 1, last_save_digest = NULL,
         project_version_id = CASE WHEN ${evaluationIs('enviada')} THEN project_version_id ELSE $1 END
       WHERE project_id = $2 AND status = ANY($3)`,
      [versionId, projectId, LIVE_EVALUATION_STATUSES],
    );
    for (const sent of await tx.find(Evaluation, {
      where: { projectId, status: 'enviada' },
      relations: { project: true },
    })) {
      await this.notices.notify(
        tx,
        this.clock.now(),
        [sent.evaluatorId],
        newsOf(
          sent,
          'Ha cambiado un proyecto que evaluaste',
          'Mira qué ha cambiado, y confirma o revisa tu evaluación.',
        ),
      );
    }
  }
}

function reopened({ project, version }: Evaluation): QueryDeepPartialEntity<Evaluation> {
  return {
    projectVersionId: project.versionInForceId as number,
    version: version + 1,
    lastSaveDigest: null,
    sentAt: null,
    total: null,
    seal: null,
  };
}

function newsOf({ id, project }: Evaluation, subject: string, body: string): News {
  return {
    title: `${subject}: ${project.title}`,
    body,
    path: PATHS.evaluation(id),
    role: 'evaluador',
    blindProjectId: project.id,
  };
}

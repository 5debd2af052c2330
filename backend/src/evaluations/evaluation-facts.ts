import { unlessUnresolved } from '#model/convocatorias/convocatoria.lifecycle';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import {
  EVALUATION_LIFECYCLE,
  type EvaluationEvent,
  type EvaluationFacts,
} from '#model/evaluations/evaluation.lifecycle';
import { isEvaluatorOf } from '#model/evaluations/evaluation.scope';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { hasStakeIn } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import type { ActionDto } from '#platform/http/common.dto';
import { stampOf } from '#platform/saves/seen';
import type { EvaluationActionsDto } from './evaluation.dto.js';

/** Needs `project` loaded. */
export function evaluationFacts(actor: Actor, evaluation: Evaluation): EvaluationFacts {
  const { status, project, confirmedAt, projectVersionId } = evaluation;
  return {
    status,
    parties: isEvaluatorOf(actor, evaluation) ? [...actor.roles, 'owner'] : actor.roles,
    isOwn: hasStakeIn(actor.userId, project),
    projectStatus: project.status,
    confirmed: confirmedAt !== null,
    // A budget that is reformulated after the award sends nobody back to the project.
    outdated:
      status === 'enviada' &&
      COMPETING_STATUSES.includes(project.status) &&
      projectVersionId !== project.versionInForceId,
  };
}

/** Needs the project's call loaded. None is left once that is resolved or annulled. */
export function evaluationActions(
  facts: EvaluationFacts,
  { publishedAt, project }: Evaluation,
): EvaluationActionsDto {
  if (unlessUnresolved(project.convocatoria)) return {};
  const published = publishedAt !== null;
  const action = (event: EvaluationEvent, applies = true): ActionDto | undefined =>
    applies ? EVALUATION_LIFECYCLE.action(event, facts) : undefined;
  return {
    confirm: action('confirmar', !facts.confirmed),
    abstain: action('abstenerse'),
    score: action('puntuar'),
    send: action('enviar'),
    uphold: action('ratificar', facts.outdated),
    revise: action('revisar', facts.outdated),
    reopen: action('reabrir'),
    annul: action('anular', published),
    recuse: action('anular', published && facts.projectStatus === 'admitido'),
  };
}

/** Staff decide on a reading as it was sent, or knowing that it was not. What is being typed does not count. */
export function evaluationStamp({ status, version, sentAt }: Evaluation): string {
  return stampOf(status === 'enviada' ? [version, sentAt] : null);
}

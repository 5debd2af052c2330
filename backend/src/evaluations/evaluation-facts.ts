import type { Evaluation } from '../model/evaluations/evaluation.entity.js';
import type { EvaluationFacts } from '../model/evaluations/evaluation.lifecycle.js';
import { isEvaluatorOf } from '../model/evaluations/evaluation.scope.js';
import { hasStakeIn } from '../model/proyectos/project.scope.js';
import type { Actor } from '../platform/access/actor.js';

/** Needs `project` loaded. */
export function evaluationFacts(actor: Actor, evaluation: Evaluation): EvaluationFacts {
  return {
    status: evaluation.status,
    parties: isEvaluatorOf(actor, evaluation) ? [...actor.roles, 'owner'] : actor.roles,
    isOwn: hasStakeIn(actor.userId, evaluation.project),
    projectStatus: evaluation.project.status,
  };
}

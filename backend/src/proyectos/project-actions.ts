import type { ProjectCase } from '#model/proyectos/project-case';
import { COMPETING_STATUSES, PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import {
  unlessAssignable,
  unlessAuthor,
  unlessCorrectable,
  unlessDeletable,
  unlessEditable,
  unlessInCharge,
  unlessShareable,
  unlessTransferable,
} from '#model/proyectos/project.rules';
import { type Actor, may } from '#platform/access/actor';
import type { ActionDto } from '#platform/http/common.dto';
import { asAction, type Refusal } from '#platform/lifecycle/lifecycle';
import type { ProjectActionsDto } from './project.dto.js';

/** The same rules that the commands apply, asked in advance. */
export function projectActions(actor: Actor, projectCase: ProjectCase): ProjectActionsDto {
  const { facts } = projectCase;
  const offered = (applies: boolean, refusal?: () => Refusal): ActionDto | undefined =>
    applies ? asAction(refusal?.()) : undefined;
  const isAuthor = !unlessAuthor(facts);
  const competes = COMPETING_STATUSES.includes(facts.status);
  return {
    edit: offered(isAuthor, () => unlessEditable(projectCase)),
    submit:
      PROJECT_LIFECYCLE.action('presentar', facts) ??
      offered(isAuthor && (competes || facts.status === 'borrador'), () => unlessInCharge(facts)),
    withdraw: PROJECT_LIFECYCLE.action('retirar', facts),
    share: offered(!unlessShareable(facts)),
    transfer: offered(may(actor, 'proyectos.transfer') && !unlessTransferable(facts)),
    delete: offered(!unlessDeletable(facts)),
    admit: PROJECT_LIFECYCLE.action('admitir', facts),
    exclude: PROJECT_LIFECYCLE.action('excluir', facts),
    readmit: PROJECT_LIFECYCLE.action('readmitir', facts),
    noteForNextRound: offered(
      competes && facts.hasOpenSubsanacion && !facts.isOwn && may(actor, 'subsanaciones.review'),
    ),
    requestSubsanacion: offered(competes && may(actor, 'subsanaciones.review'), () =>
      unlessCorrectable(facts),
    ),
    assign: offered(competes && may(actor, 'evaluations.assign'), () => unlessAssignable(facts)),
  };
}

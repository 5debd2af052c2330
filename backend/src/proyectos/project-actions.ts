import type { ProjectCase } from '../model/proyectos/project-case.js';
import { COMPETING_STATUSES, PROJECT_LIFECYCLE } from '../model/proyectos/project.lifecycle.js';
import {
  unlessAssignable,
  unlessCorrectable,
  unlessDeletable,
  unlessEditable,
} from '../model/proyectos/project.rules.js';
import { may, type Actor } from '../platform/access/actor.js';
import type { ActionDto } from '../platform/http/common.dto.js';
import { asAction, type Refusal } from '../platform/lifecycle/lifecycle.js';
import type { ProjectActionsDto } from './project.dto.js';

/** The same rules that the commands apply, asked in advance. */
export function projectActions(actor: Actor, projectCase: ProjectCase): ProjectActionsDto {
  const { facts } = projectCase;
  const offered = (applies: boolean, refusal: Refusal): ActionDto | undefined =>
    applies ? asAction(refusal) : undefined;
  const isAuthor = facts.parties.includes('owner');
  const competes = COMPETING_STATUSES.includes(facts.status);
  return {
    edit: offered(isAuthor, unlessEditable(projectCase)),
    submit: PROJECT_LIFECYCLE.action('presentar', facts),
    delete: offered(isAuthor && facts.status === 'borrador', unlessDeletable(facts)),
    admit: PROJECT_LIFECYCLE.action('admitir', facts),
    requestSubsanacion: offered(
      competes && may(actor, 'subsanaciones.review'),
      unlessCorrectable(facts),
    ),
    assign: offered(competes && may(actor, 'evaluations.assign'), unlessAssignable(facts)),
  };
}

import type { ProjectFacts } from '#model/proyectos/project.lifecycle';
import type { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import {
  SUBSANACION_LIFECYCLE,
  type SubsanacionFacts,
} from '#model/subsanaciones/subsanacion.lifecycle';
import { type Actor, isStaff } from '#platform/access/actor';
import { asAction } from '#platform/lifecycle/lifecycle';
import type { SubsanacionActionsDto } from './subsanacion.dto.js';
import { unlessAskable, unlessDecidable } from './terms/extension-rules.js';

export function subsanacionFacts(
  actor: Actor,
  { status, deadline, respondedAt }: Subsanacion,
  { parties, isOwn }: Pick<ProjectFacts, 'parties' | 'isOwn'>,
): SubsanacionFacts {
  return {
    status,
    parties,
    isOwn,
    isStaff: isStaff(actor),
    overdue: actor.at > deadline,
    answeredLate: respondedAt !== null && respondedAt > deadline,
  };
}

/** The same rules that the commands apply, asked in advance. */
export function subsanacionActions(
  subsanacion: Subsanacion,
  facts: SubsanacionFacts,
): SubsanacionActionsDto {
  const awaitsDecision =
    facts.isStaff && facts.status === 'pendiente' && subsanacion.extension?.status === 'solicitada';
  return {
    respond: SUBSANACION_LIFECYCLE.action('responder', facts),
    verify: SUBSANACION_LIFECYCLE.action('verificar', facts),
    cancel: SUBSANACION_LIFECYCLE.action('cancelar', facts),
    expire: facts.overdue ? SUBSANACION_LIFECYCLE.action('declarar_vencida', facts) : undefined,
    askExtension: unlessAskable(subsanacion, subsanacion.project.convocatoria, facts)
      ? undefined
      : asAction(undefined),
    decideExtension: awaitsDecision ? asAction(unlessDecidable(subsanacion, facts)) : undefined,
  };
}

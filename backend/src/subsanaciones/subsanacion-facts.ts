import type { ProjectFacts } from '../model/proyectos/project.lifecycle.js';
import type { Subsanacion } from '../model/subsanaciones/subsanacion.entity.js';
import type { SubsanacionFacts } from '../model/subsanaciones/subsanacion.lifecycle.js';
import { isStaff, type Actor } from '../platform/access/actor.js';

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

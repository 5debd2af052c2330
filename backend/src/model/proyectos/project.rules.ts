// What may be done to a project without changing its status.
import { unlessOpen, whenAnnulled } from '#model/convocatorias/convocatoria.lifecycle';
import { hasTrait } from '#model/subsanaciones/subsanacion-kinds';
import { type Subsanacion, targetsOfItems } from '#model/subsanaciones/subsanacion.entity';
import { conflict, forbidden } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import type { ProjectCase } from './project-case.js';
import {
  COMPETING_STATUSES,
  LIVE_PROJECT_STATUSES,
  noOpenSubsanacion,
  notOwn,
  PROJECT_STATUS_MESSAGES,
  type ProjectFacts,
} from './project.lifecycle.js';
import type { Target } from './targets.js';

export function unlessAuthor({ parties }: ProjectFacts): Refusal {
  if (parties.some((party) => party === 'owner' || party === 'coauthor' || party === 'filer'))
    return undefined;
  return forbidden('forbidden', 'Solo quien presenta el proyecto puede modificarlo.');
}

/** Staff know no more of one than its title, owner and progress. */
export function isOthersDraft(facts: ProjectFacts): boolean {
  return facts.status === 'borrador' && unlessAuthor(facts) !== undefined;
}

/** A co-author writes, but does not answer for the project. */
export function unlessInCharge(facts: ProjectFacts): Refusal {
  return facts.parties.includes('coauthor')
    ? forbidden('owner_only', 'Esto solo puede hacerlo quien es responsable del proyecto.')
    : unlessAuthor(facts);
}

export function inWrongState({ status }: ProjectFacts): Refusal {
  return conflict('invalid_state', PROJECT_STATUS_MESSAGES[status]);
}

function unlessCompeting(facts: ProjectFacts): Refusal {
  return COMPETING_STATUSES.includes(facts.status)
    ? whenAnnulled(facts.convocatoriaStatus)
    : inWrongState(facts);
}

/** A subsanación of the final report unlocks nothing of the application. */
function subsanacionOnContent({ openSubsanacion }: ProjectCase): Subsanacion | undefined {
  return hasTrait(openSubsanacion, 'changesApplication') ? openSubsanacion : undefined;
}

/** A draft keeps saving after the close: it cannot be submitted, but nothing typed is lost. */
export function unlessEditable(projectCase: ProjectCase): Refusal {
  const { facts } = projectCase;
  const openSubsanacion = subsanacionOnContent(projectCase);
  const refusal = unlessAuthor(facts);
  if (refusal || facts.status === 'borrador' || openSubsanacion?.status === 'pendiente') {
    return refusal;
  }
  if (openSubsanacion) {
    return conflict('locked', 'Tu respuesta a la subsanación está pendiente de revisión.');
  }
  return unlessCompeting(facts) ?? unlessOpen(facts.convocatoriaStatus);
}

/** While a subsanación is open, only what it asks for can change. Undefined means everything. */
export function unlockedTargets(projectCase: ProjectCase): Target[] | undefined {
  const subsanacion = subsanacionOnContent(projectCase);
  return subsanacion && targetsOfItems(subsanacion.items);
}

export function unlessDeletable(facts: ProjectFacts): Refusal {
  if (facts.status === 'borrador') return unlessInCharge(facts);
  return conflict('invalid_state', 'Un proyecto presentado no se puede eliminar.');
}

export function unlessCorrectable(facts: ProjectFacts): Refusal {
  return notOwn(facts) ?? unlessCompeting(facts) ?? noOpenSubsanacion(facts);
}

export function unlessAssignable(facts: ProjectFacts): Refusal {
  return (
    notOwn(facts) ??
    (facts.status === 'admitido' ? whenAnnulled(facts.convocatoriaStatus) : inWrongState(facts))
  );
}

function unlessUnderWay(facts: ProjectFacts): Refusal {
  return facts.status === 'borrador' || LIVE_PROJECT_STATUSES.includes(facts.status)
    ? whenAnnulled(facts.convocatoriaStatus)
    : inWrongState(facts);
}

export function unlessShareable(facts: ProjectFacts): Refusal {
  return unlessInCharge(facts) ?? unlessUnderWay(facts);
}

export function unlessTransferable(facts: ProjectFacts): Refusal {
  return notOwn(facts) ?? unlessUnderWay(facts);
}

// A call may allow one extension of at most half the term, asked for and granted before it ends.
// A competitive grant may not (article 68.2 of Ley 39/2015), which the call's form says.
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { notOwn } from '#model/proyectos/project.lifecycle';
import type { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import type { SubsanacionFacts } from '#model/subsanaciones/subsanacion.lifecycle';
import { conflict, forbidden } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';

export function longestExtension({ workingDays }: Pick<Subsanacion, 'workingDays'>): number {
  return Math.floor(workingDays / 2);
}

function unlessRunning({ status, overdue }: SubsanacionFacts): Refusal {
  if (status !== 'pendiente')
    return conflict('invalid_state', 'La subsanación ya no está pendiente.');
  return overdue
    ? conflict('term_ended', 'Un plazo que ya ha terminado no se puede ampliar.')
    : undefined;
}

export function unlessAskable(
  subsanacion: Subsanacion,
  convocatoria: Pick<Convocatoria, 'subsanacionExtendable'>,
  facts: SubsanacionFacts,
): Refusal {
  if (!facts.parties.some((party) => party === 'owner' || party === 'coauthor'))
    return forbidden('forbidden', 'La ampliación la pide quien presenta el proyecto.');
  if (!convocatoria.subsanacionExtendable || longestExtension(subsanacion) === 0)
    return conflict(
      'not_extendable',
      'En esta convocatoria el plazo de subsanación no se puede ampliar.',
    );
  if (subsanacion.extension)
    return conflict('already_asked', 'La ampliación solo se puede pedir una vez.');
  return unlessRunning(facts);
}

export function unlessDecidable({ extension }: Subsanacion, facts: SubsanacionFacts): Refusal {
  if (extension?.status !== 'solicitada')
    return conflict('invalid_state', 'No hay ninguna ampliación por decidir.');
  return notOwn(facts) ?? unlessRunning(facts);
}

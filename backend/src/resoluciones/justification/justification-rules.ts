import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { ProjectCase } from '#model/proyectos/project-case';
import { PROJECT_LIFECYCLE, notOwn, type ProjectFacts } from '#model/proyectos/project.lifecycle';
import { inWrongState } from '#model/proyectos/project.rules';
import type { ProjectTerm } from '#model/resoluciones/project-term.entity';
import type { Actor } from '#platform/access/actor';
import { conflict } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { isOver } from '#resoluciones/awards/award-rules';

/** Whoever could approve it can ask for corrections instead. */
export function unlessReviewable(facts: ProjectFacts): Refusal {
  return PROJECT_LIFECYCLE.refusal('aprobar_justificacion', facts);
}

export function unlessReviewerAssignable(facts: ProjectFacts): Refusal {
  return (
    notOwn(facts) ??
    (facts.status === 'aceptado' || facts.status === 'justificado'
      ? undefined
      : inWrongState(facts))
  );
}

export function unlessExtendable(facts: ProjectFacts): Refusal {
  return notOwn(facts) ?? (facts.status === 'aceptado' ? undefined : inWrongState(facts));
}

export function isYetToJustify({ facts: { status } }: ProjectCase): boolean {
  return status === 'reserva' || status === 'concedido' || status === 'aceptado';
}

/** Nobody puts off a day that binds their own project. */
export function unlessConvocatoriaExtendable(
  { stage }: Convocatoria,
  cases: ProjectCase[],
): Refusal {
  if (stage !== 'resuelta')
    return conflict('invalid_state', 'La convocatoria no tiene ayudas en curso.');
  return cases
    .filter(isYetToJustify)
    .map(({ facts }) => notOwn(facts))
    .find(Boolean);
}

export function unlessFailable(
  actor: Actor,
  facts: ProjectFacts,
  term: ProjectTerm | null,
): Refusal {
  const refusal = PROJECT_LIFECYCLE.refusal('declarar_incumplimiento', facts);
  if (refusal || facts.status !== 'aceptado') return refusal;
  if (!term) return conflict('no_term', 'Antes tienes que darle un plazo para justificar.');
  if (!isOver(actor, term))
    return conflict('term_running', 'El plazo para justificar no ha terminado.');
  return facts.hasOpenSubsanacion
    ? conflict('subsanacion_open', 'Aún está reformulando su presupuesto.')
    : undefined;
}

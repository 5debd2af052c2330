import type { ProjectTerm } from '#model/deadlines/project-term.entity';
import { notOwn, PROJECT_LIFECYCLE, type ProjectFacts } from '#model/proyectos/project.lifecycle';
import { inWrongState } from '#model/proyectos/project.rules';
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

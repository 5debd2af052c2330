import type { EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { ProjectTerm, ProjectTermKind } from '#model/deadlines/project-term.entity';
import type { ProjectCase } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import {
  noOpenSubsanacion,
  notOwn,
  PROJECT_LIFECYCLE,
  type ProjectFacts,
  type ProjectStatus,
} from '#model/proyectos/project.lifecycle';
import { inWrongState } from '#model/proyectos/project.rules';
import { Award } from '#model/resoluciones/award.entity';
import type { Actor } from '#platform/access/actor';
import { conflict } from '#platform/http/api-error';
import type { ActionDto } from '#platform/http/common.dto';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { versionOf } from '#proyectos/content/stored-content';
import { type EligibleBudget, eligibleBudgetOf } from '#resoluciones/ranking/eligible-budget';

/** An award shows whichever of these terms is running. */
export const AWARD_TERMS: readonly ProjectTermKind[] = ['aceptacion', 'justificacion'];

export function isOver(actor: Actor, term: ProjectTerm | null | undefined): boolean {
  return Boolean(term && actor.at > term.deadline);
}

export function unlessLapsed(
  actor: Actor,
  facts: ProjectFacts,
  term: ProjectTerm | null | undefined,
): Refusal {
  return (
    PROJECT_LIFECYCLE.refusal('declarar_caducidad', facts) ??
    (isOver(actor, term)
      ? undefined
      : conflict('term_running', 'El plazo para aceptar no ha terminado.'))
  );
}

/** There is no button while the term runs. */
export function lapseAction(
  actor: Actor,
  facts: ProjectFacts,
  term: ProjectTerm | null | undefined,
): ActionDto | undefined {
  return isOver(actor, term) ? PROJECT_LIFECYCLE.action('declarar_caducidad', facts) : undefined;
}

export async function budgetInForce(
  db: EntityManager,
  { project }: ProjectCase,
): Promise<EligibleBudget> {
  return eligibleBudgetOf(db, await versionOf(db, project.versionInForceId));
}

export function unlessReformulable(facts: ProjectFacts, partial: boolean): Refusal {
  if (facts.status !== 'aceptado') return inWrongState(facts);
  if (!partial) return conflict('invalid_state', 'El presupuesto ya se ajusta a la ayuda.');
  return notOwn(facts) ?? noOpenSubsanacion(facts);
}

export function awardStamp(
  status: ProjectStatus,
  award: Pick<Award, 'amount' | 'conditions'> | null | undefined,
): string {
  return stampOf([status, award?.amount ?? 0, award?.conditions ?? '']);
}

/** Every decision on an award names the outcome, the amount and the conditions that its user saw. */
export async function requireSeenAward(
  db: EntityManager,
  { id, status }: Project,
  seen: Seen,
): Promise<void> {
  const award = await db.findOneBy(Award, { projectId: id });
  requireSeen(seen, awardStamp(status, award), 'La ayuda');
}

export const YET_TO_JUSTIFY: readonly ProjectStatus[] = ['reserva', 'concedido', 'aceptado'];

function isYetToJustify({ facts: { status } }: ProjectCase): boolean {
  return YET_TO_JUSTIFY.includes(status);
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

import type { FormDefinition } from '#model/convocatorias/form';
import type { EndorsementKind } from '#model/endorsements/endorsement.lifecycle';
import type { ProjectContent } from '#model/proyectos/content';
import { revealedBy, type Target } from '#model/proyectos/targets';

/**
 * All that may have to change with a target for the answer to be valid. Besides what the target
 * reveals, cutting any part of the budget can put a section over its percentage of the total.
 */
export function linkedTargets(
  form: FormDefinition,
  content: ProjectContent,
  target: Target,
): Target[] {
  const direct = [target, ...revealedBy(form, content, target)];
  const capped = form.budgetSections
    .filter(
      ({ id, maxPercent = 100 }) =>
        maxPercent < 100 && content.budget.some(({ sectionId }) => sectionId === id),
    )
    .map(({ id }) => `budget:${id}` as const);
  const linked = direct.some((one) => one.startsWith('budget:')) ? [...direct, ...capped] : direct;
  return [...new Set(linked)].slice(1);
}

/** What the authors need in order to go on without a party that will not endorse: to drop it, or replace it. */
export function targetsAround(
  form: FormDefinition,
  content: ProjectContent,
  kind: EndorsementKind,
): Target[] {
  if (kind === 'leadCenter') return [];
  return kind === 'member'
    ? ['team']
    : ['partners', 'team', ...linkedTargets(form, content, 'partners')];
}

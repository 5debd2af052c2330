import type { FormDefinition } from '#model/convocatorias/form';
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

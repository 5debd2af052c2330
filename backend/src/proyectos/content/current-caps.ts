import type { EntityManager } from 'typeorm';
import { budgetTotals } from '#convocatorias/forms/budget';
import { currentForm } from '#model/convocatorias/current-form';
import type { FormDefinition } from '#model/convocatorias/form';
import type { BudgetLine } from '#model/proyectos/content';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';

/**
 * A submitted project stays on its form, but a cap that has been lowered since binds its next
 * version: that may keep what it already asked for, and may not rise above the current cap.
 */
export function withCurrentCaps(
  own: FormDefinition,
  current: FormDefinition,
  inForce: readonly BudgetLine[],
): FormDefinition {
  const { total, sections } = budgetTotals(own, inForce);
  const lowered = (
    former: number | undefined,
    now: number | undefined,
    held: number,
  ): number | undefined =>
    now === undefined ? former : Math.min(former ?? Infinity, Math.max(now, held));
  return {
    ...own,
    maxAmount: Math.min(own.maxAmount, Math.max(current.maxAmount, total)),
    budgetSections: own.budgetSections.map((section, index) => {
      const now = current.budgetSections.find(({ id }) => id === section.id);
      const held = sections[index]?.total ?? 0;
      const heldPercent = total && Math.ceil((held * 10_000) / total) / 100;
      return {
        ...section,
        maxAmount: lowered(section.maxAmount, now?.maxAmount, held),
        maxPercent: lowered(section.maxPercent, now?.maxPercent, heldPercent),
      };
    }),
  };
}

/** The form that a version which is to replace this one has to meet. */
export async function formAfter(
  db: EntityManager,
  inForce: ProjectVersion,
): Promise<FormDefinition> {
  const { id, projectTypeId, definition } = inForce.formVersion;
  const current = await currentForm(db, projectTypeId);
  return current.id === id
    ? definition
    : withCurrentCaps(definition, current.definition, inForce.budget);
}

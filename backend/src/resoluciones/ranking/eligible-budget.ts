import { Any, type EntityManager } from 'typeorm';
import { lineAmount } from '#convocatorias/forms/budget';
import type { BudgetLine } from '#model/proyectos/content';
import type { StruckExpense } from '#model/resoluciones/list-content';
import { StruckLine } from '#model/resoluciones/struck-line.entity';
import { groupedBy } from '#platform/grouped';
import { sumOf } from '#platform/text/decimal';
import { listed } from '#platform/text/spanish';

export interface EligibleBudget {
  lines: BudgetLine[];
  total: number;
  struck: StruckExpense[];
}

/** A strike on a line that the budget no longer has counts for nothing. */
export function eligibleBudget(
  budget: readonly BudgetLine[],
  strikes: readonly Pick<StruckLine, 'lineId' | 'reason'>[] = [],
): EligibleBudget {
  if (strikes.length === 0)
    return { lines: [...budget], total: sumOf(budget.map(lineAmount)), struck: [] };
  const reasons = new Map(strikes.map(({ lineId, reason }) => [lineId, reason]));
  const lines = budget.filter(({ id }) => !reasons.has(id));
  return {
    lines,
    total: sumOf(lines.map(lineAmount)),
    struck: budget.flatMap((line) => {
      const reason = reasons.get(line.id);
      return reason ? [{ concept: line.concept, amount: lineAmount(line), reason }] : [];
    }),
  };
}

export async function eligibleBudgetOf(
  db: EntityManager,
  { projectId, budget }: { projectId: number; budget: readonly BudgetLine[] },
): Promise<EligibleBudget> {
  return eligibleBudget(budget, await db.findBy(StruckLine, { projectId }));
}

/** Explains why a budget comes back without its struck lines, which would otherwise seem lost. */
export function struckRemark(struck: readonly StruckExpense[]): string | undefined {
  if (struck.length === 0) return undefined;
  return `Ya se ha quitado lo que no es subvencionable: ${listed(struck.map(({ concept }) => `«${concept}»`))}.`;
}

/** Gives the struck lines of each project, by its id. */
export async function strikesOn(
  db: EntityManager,
  projectIds: readonly number[],
): Promise<Map<number, StruckLine[]>> {
  return groupedBy(
    await db.findBy(StruckLine, { projectId: Any([...projectIds]) }),
    ({ projectId }) => projectId,
  );
}

// The server's arithmetic, so that totals are right as one types, with or without a connection.
import type { BudgetLineDto, ContentDto, FormDto } from '#api/generated/api.schemas';
import type { Values } from '#forms/autosave/edits';
import { listAt } from './sheet';

const hundredths = (figure: number | null): bigint => BigInt(Math.round((figure ?? 0) * 100));

/** Units × price × (1 + tax), in cents, rounded once, half up. */
export function lineAmount({ units, unitPrice, taxRate }: BudgetLineDto): number {
  const exact =
    hundredths(units) * BigInt(Math.round(unitPrice ?? 0)) * (10_000n + hundredths(taxRate));
  return Number((exact + 500_000n) / 1_000_000n);
}

/** The saved content, with the budget that is on screen. */
export function withTypedBudget(form: FormDto, saved: ContentDto, values: Values): ContentDto {
  const budget = form.budgetSections
    .flatMap(({ id }) => listAt<BudgetLineDto>({ values }, `budget:${id}`))
    .map((line) => ({
      ...line,
      amount: lineAmount(line),
      partnerName:
        saved.budget.find(({ partnerId }) => partnerId === line.partnerId)?.partnerName ?? null,
    }));
  const sumOf = (lines: typeof budget): number =>
    lines.reduce((sum, { amount }) => sum + amount, 0);
  const total = sumOf(budget);
  const sectionTotals = form.budgetSections.map(({ id, maxAmount = Infinity, maxPercent }) => {
    const share =
      maxPercent === undefined
        ? Infinity
        : Number((BigInt(total) * hundredths(maxPercent)) / 10_000n);
    const cap = Math.min(maxAmount, share);
    return {
      sectionId: id,
      total: sumOf(budget.filter(({ sectionId }) => sectionId === id)),
      cap: cap === Infinity ? null : cap,
    };
  });
  return { ...saved, budget, sectionTotals, total };
}

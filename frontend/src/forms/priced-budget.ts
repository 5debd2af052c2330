import { budgetTotals, lineAmount } from 'backend/src/platform/text/budget-totals';
import type { BudgetLineDto, ContentDto, FormDto } from '#api/generated/api.schemas';
import type { Values } from './autosave/edits';
import { listAt } from './sheet';

/** Puts the budget that is on screen into the saved content, so that totals need no connection. */
export function withTypedBudget(form: FormDto, saved: ContentDto, values: Values): ContentDto {
  const budget = form.budgetSections
    .flatMap(({ id }) => listAt<BudgetLineDto>({ values }, `budget:${id}`))
    .map((line) => ({
      ...line,
      amount: lineAmount(line),
      partnerName:
        saved.budget.find(({ partnerId }) => partnerId === line.partnerId)?.partnerName ?? null,
    }));
  const { total, sections } = budgetTotals(form, budget);
  return { ...saved, budget, sectionTotals: sections, total };
}

import { centerCapFaults, totalFault } from 'backend/src/platform/text/budget-totals';
import { amountRules } from 'backend/src/platform/text/rules-in-words';
import { maxAmountFor } from 'backend/src/platform/text/type-limits';
import type { ReactElement } from 'react';
import type { PartnerDto } from '#api/generated/api.schemas';
import { Money } from '#components/money';
import { listAt, type Sheet } from './sheet';

export function BudgetTotal({ sheet, strict }: { sheet: Sheet; strict: boolean }): ReactElement {
  const { form, content, problems } = sheet;
  const total = content?.total ?? 0;
  const partners = listAt<PartnerDto>(sheet, 'partners');
  const { fixedAmounts, amountPerPartnerCenter, amountPerCenter } = form.limits ?? {};
  const asked =
    content?.budget.filter(({ sectionId }) =>
      form.budgetSections.some(({ id }) => id === sectionId),
    ) ?? [];
  const unfinished = fixedAmounts ? !fixedAmounts.includes(total) : total === 0;
  // The faults come from the totals on screen, which are ahead of the server's while a save is pending.
  const faults = [
    !fixedAmounts && totalFault(form, total, partners),
    ...centerCapFaults(amountPerCenter, asked, partners),
    strict && unfinished && problems.find(({ target }) => target === 'budget')?.message,
  ].filter((fault) => typeof fault === 'string');
  return (
    <div aria-live="polite">
      <p className="budget-row total">
        Total solicitado <Money cents={total} />
      </p>
      {faults.map((fault) => (
        <p key={fault} className="field-error">
          {fault}
        </p>
      ))}
      {faults.length === 0 && !fixedAmounts && (
        <p className="muted small">
          Máximo: <Money cents={maxAmountFor(form, partners)} />
        </p>
      )}
      {(amountPerPartnerCenter ?? amountPerCenter) && (
        <p className="muted small">{amountRules(form).join(' ')}</p>
      )}
    </div>
  );
}

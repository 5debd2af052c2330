import { excessFault } from 'backend/src/platform/text/budget-totals';
import type { ReactElement } from 'react';
import { Money } from '#components/money';
import type { Sheet } from './sheet';

export function BudgetTotal({ sheet, strict }: { sheet: Sheet; strict: boolean }): ReactElement {
  const total = sheet.content?.total ?? 0;
  const { maxAmount } = sheet.form;
  // The fault comes from the total on screen, which is ahead of the server's while a save is pending.
  const fault =
    excessFault(total, maxAmount) ??
    (strict && total === 0 && sheet.problems.find(({ target }) => target === 'budget')?.message);
  return (
    <div aria-live="polite">
      <p className="budget-row total">
        Total solicitado <Money cents={total} />
      </p>
      {fault ? (
        <p className="field-error">{fault}</p>
      ) : (
        <p className="muted small">
          Máximo: <Money cents={maxAmount} />
        </p>
      )}
    </div>
  );
}

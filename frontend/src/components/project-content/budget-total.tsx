import type { ReactElement } from 'react';
import { Money } from '../money';
import type { Sheet } from './sheet';

export function BudgetTotal({ sheet, strict }: { sheet: Sheet; strict: boolean }): ReactElement {
  const total = sheet.content?.total ?? 0;
  const problem = sheet.problems.find(({ target }) => target === 'budget');
  return (
    <div aria-live="polite">
      <p className="budget-row total">
        Total solicitado <Money cents={total} />
      </p>
      {problem && (strict || total > 0) ? (
        <p className="field-error">{problem.message}</p>
      ) : (
        <p className="muted small">
          Máximo: <Money cents={sheet.form.maxAmount} />
        </p>
      )}
    </div>
  );
}

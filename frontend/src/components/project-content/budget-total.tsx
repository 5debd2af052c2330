import type { ReactElement } from 'react';
import { Money } from '../money';
import type { OwnProject } from './use-project-draft';

export function BudgetTotal({
  project,
  strict,
}: {
  project: OwnProject;
  strict: boolean;
}): ReactElement {
  const { total } = project.workingCopy.content;
  const problem = project.problems.find(({ target }) => target === 'budget');
  return (
    <div aria-live="polite">
      <p className="budget-row total">
        Total solicitado <Money cents={total} />
      </p>
      {problem && (strict || total > 0) ? (
        <p className="field-error">{problem.message}</p>
      ) : (
        <p className="muted small">
          Máximo de la modalidad: <Money cents={project.form.maxAmount} />
        </p>
      )}
    </div>
  );
}

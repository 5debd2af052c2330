import type { ReactElement, ReactNode } from 'react';
import type { CriterionDto, EvaluationDto } from '#api/generated/api.schemas';
import { Score } from '#components/money';
import { formatNumber } from '#lib/numbers';
import { Revisions } from './revisions';
import '#features/evaluations/evaluations.css';

export const CRITERIA_ID = 'criterios';

interface Props {
  evaluation: EvaluationDto;
  criterion: (criterion: CriterionDto) => ReactNode;
  notice?: ReactNode;
  /** These three stay in view with the total, however far the criteria have scrolled. */
  trouble?: ReactNode;
  status?: ReactNode;
  action?: ReactNode;
}

/** The rubric, which stays in view beside the project, with its running total. */
export function RubricPanel({
  evaluation,
  criterion,
  notice,
  trouble,
  status,
  action,
}: Props): ReactElement {
  const { rubric, total } = evaluation;
  return (
    <section className="panel flush scoring-rubric" aria-label="Rúbrica">
      <div
        className="scoring-criteria stack"
        tabIndex={0}
        role="group"
        aria-label="Criterios"
        id={CRITERIA_ID}
      >
        {notice} <Revisions evaluation={evaluation} />
        {rubric.sections.map(({ id, title, criteria }) => (
          <div key={id} className="stack">
            <h2>{title}</h2>
            {criteria.map((item) => (
              <div key={item.id} className="criterion stack tight">
                {criterion(item)}
              </div>
            ))}
          </div>
        ))}
      </div>
      <div className="scoring-total stack tight">
        {trouble}
        <div className="row spread">
          <div>
            <p aria-live="polite">
              <span className="visually-hidden">Total: </span>
              <span className="big-figure">
                {total === null ? '–' : <Score points={total} />}
              </span>{' '}
              <span className="muted">de {formatNumber(rubric.maxTotal)}</span>
            </p>
            {status}
          </div>
          {action}
        </div>
      </div>
    </section>
  );
}

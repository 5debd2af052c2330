import type { ReactElement } from 'react';
import type { EvaluationDto } from '#api/generated/api.schemas';
import { Instant } from '#components/deadline';
import { Score } from '#components/money';
import { formatNumber } from '#lib/numbers';

/** The earlier sendings of an evaluation that was reopened, revised or confirmed. */
export function Revisions({
  evaluation: { revisions, rubric },
}: {
  evaluation: EvaluationDto;
}): ReactElement {
  return (
    <>
      {revisions.map(({ sentAt, reason, total, scores, comments }, index) => (
        <details key={index} className="quote small">
          <summary>
            Envío anterior, del <Instant at={sentAt} />: <Score points={total} /> puntos. {reason}
          </summary>
          {rubric.sections
            .flatMap(({ criteria }) => criteria)
            .map(({ id, title }) => (
              <p key={id} className="prose">
                <strong>
                  {title}
                  {scores[id] !== undefined && `: ${formatNumber(scores[id])}`}.
                </strong>{' '}
                {comments[id]}
              </p>
            ))}
        </details>
      ))}
    </>
  );
}

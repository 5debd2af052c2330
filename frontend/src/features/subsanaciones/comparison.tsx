import { Fragment, type ReactElement } from 'react';
import type { SubsanacionDto, SubsanacionItemDto } from '#api/generated/api.schemas';
import { Money } from '#components/money';
import { TargetComparison } from '#components/project-content/target-comparison';

/** An item before and after the answer, with whatever its correction brought in. */
export function Comparison({
  request,
  item,
}: {
  request: SubsanacionDto;
  item: SubsanacionItemDto;
}): ReactElement {
  const revealed =
    request.after?.blocks
      .flatMap(({ parts }) => parts)
      .filter(({ target }) => item.reveals.includes(target)) ?? [];
  const hasLines = (target: string): boolean =>
    [request.before, request.after].some((content) =>
      content?.budget.some(({ sectionId }) => `budget:${sectionId}` === target),
    );
  return (
    <>
      {[item.target, ...item.reveals.filter(hasLines)].map((target) => (
        <TargetComparison key={target} versions={request} target={target} />
      ))}
      {request.kind === 'reformulacion' && request.after && (
        <p className="budget-row total">
          Total reformulado <Money cents={request.after.total} />
        </p>
      )}
      {revealed.map(({ target, label }) => (
        <Fragment key={target}>
          <strong>Como consecuencia: {label}</strong>
          <TargetComparison versions={request} target={target} />
        </Fragment>
      ))}
    </>
  );
}

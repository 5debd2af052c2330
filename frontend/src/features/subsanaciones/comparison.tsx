import { Fragment, type ReactElement } from 'react';
import type { SubsanacionDto, SubsanacionItemDto } from '../../api/generated/api.schemas';
import { TargetComparison } from '../../components/project-content/target-comparison';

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
  return (
    <>
      <TargetComparison versions={request} target={item.target} />
      {revealed.map(({ target, label }) => (
        <Fragment key={target}>
          <strong>Como consecuencia: {label}</strong>
          <TargetComparison versions={request} target={target} />
        </Fragment>
      ))}
    </>
  );
}

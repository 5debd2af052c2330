import { Fragment, type ReactElement } from 'react';
import type { SubsanacionDto, SubsanacionItemDto } from '#api/generated/api.schemas';
import { Money } from '#components/money';
import { TargetComparison } from '#forms/target-comparison';
import { SUBSANACION_KINDS } from './subsanacion-kinds';

/** An item before and after the answer, with whatever its correction brought in. */
export function Comparison({
  subsanacion,
  item,
}: {
  subsanacion: SubsanacionDto;
  item: SubsanacionItemDto;
}): ReactElement {
  const revealed =
    subsanacion.after?.blocks
      .flatMap(({ parts }) => parts)
      .filter(({ target }) => item.reveals.includes(target)) ?? [];
  const hasLines = (target: string): boolean =>
    [subsanacion.before, subsanacion.after].some((content) =>
      content?.budget.some(({ sectionId }) => `budget:${sectionId}` === target),
    );
  return (
    <>
      {[item.target, ...item.reveals.filter(hasLines)].map((target) => (
        <TargetComparison key={target} versions={subsanacion} target={target} />
      ))}
      {SUBSANACION_KINDS[subsanacion.kind].setsTotal && subsanacion.after && (
        <p className="budget-row total">
          Total reformulado <Money cents={subsanacion.after.total} />
        </p>
      )}
      {revealed.map(({ target, label }) => (
        <Fragment key={target}>
          <strong>Como consecuencia: {label}</strong>
          <TargetComparison versions={subsanacion} target={target} />
        </Fragment>
      ))}
    </>
  );
}

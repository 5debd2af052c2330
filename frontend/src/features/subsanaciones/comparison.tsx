import { Fragment, type ReactElement } from 'react';
import type { SubsanacionDto, SubsanacionItemDto } from '#api/generated/api.schemas';
import { Money } from '#components/money';
import {
  isEndorsementTarget,
  RequestedEndorsement,
} from '#features/endorsements/endorsement-state';
import { isSameAt } from '#forms/content-view';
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
  const { before, after, projectId } = subsanacion;
  const asksEndorsement = isEndorsementTarget(item.target);
  // What an endorsement unlocks is only a way out, so it shows only if it was taken.
  const reveals = item.reveals.filter(
    (target) => !asksEndorsement || (after && !isSameAt(before, after, target)),
  );
  const revealed =
    after?.blocks.flatMap(({ parts }) => parts).filter(({ target }) => reveals.includes(target)) ??
    [];
  const hasLines = (target: string): boolean =>
    [subsanacion.before, subsanacion.after].some((content) =>
      content?.budget.some(({ sectionId }) => `budget:${sectionId}` === target),
    );
  return (
    <>
      {asksEndorsement && <RequestedEndorsement projectId={projectId} target={item.target} />}
      {[...(asksEndorsement ? [] : [item.target]), ...reveals.filter(hasLines)].map((target) => (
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

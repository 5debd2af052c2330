import { diffWords } from 'diff';
import { Fragment, type ReactElement, type ReactNode, useMemo } from 'react';
import type { SubsanacionDto, SubsanacionItemDto } from '../../api/generated/api.schemas';
import { TargetValue, textAt } from '../../components/project-content/content-view';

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
      <TargetComparison request={request} target={item.target} />
      {revealed.map(({ target, label }) => (
        <Fragment key={target}>
          <strong>Como consecuencia: {label}</strong>
          <TargetComparison request={request} target={target} />
        </Fragment>
      ))}
    </>
  );
}

/** Texts are compared word by word. */
function TargetComparison({
  request,
  target,
}: {
  request: SubsanacionDto;
  target: string;
}): ReactElement {
  const { projectId, form, before, after } = request;
  const [old, current] = [before, after].map((content) =>
    content ? textAt(content, target) : undefined,
  );
  // It gives up on two long, unrelated texts, which are then shown plain.
  const changes = useMemo(
    () => (old && current ? diffWords(old, current, { timeout: 500 }) : undefined),
    [old, current],
  );

  const side = (content: typeof before, isAfter: boolean): ReactNode => {
    if (!changes)
      return <TargetValue projectId={projectId} form={form} content={content} target={target} />;
    const Mark = isAfter ? 'ins' : 'del';
    return (
      <p className="prose">
        {changes
          .filter(({ added, removed }) => (isAfter ? !removed : !added))
          .map(({ value, added, removed }, index) =>
            added || removed ? <Mark key={index}>{value}</Mark> : value,
          )}
      </p>
    );
  };

  return (
    <div className="comparison side-by-side">
      <div className="quote stack tight">
        <h3>{after ? 'Antes' : 'Lo presentado'}</h3>
        {side(before, false)}
      </div>
      {after && (
        <div className="quote stack tight">
          <h3>Después{old !== undefined && old === current && ' (sin cambios)'}</h3>
          {side(after, true)}
        </div>
      )}
    </div>
  );
}

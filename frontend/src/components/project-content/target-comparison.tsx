import { diffWordsWithSpace } from 'diff';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { ContentDto, FormDto } from '../../api/generated/api.schemas';
import { isSameAt, TargetValue, textAt } from './content-view';
import './content.css';

interface Versions {
  projectId: number;
  form: FormDto;
  before: ContentDto;
  after: ContentDto | null;
}

/** Texts are compared word by word. Spaces count, or «Antes» would take those of «Después». */
export function TargetComparison({
  versions,
  target,
}: {
  versions: Versions;
  target: string;
}): ReactElement {
  const { projectId, form, before, after } = versions;
  const [old, current] = [before, after].map((content) =>
    content ? textAt(content, target) : undefined,
  );
  // It gives up on two long, unrelated texts, which are then shown plain.
  const changes = useMemo(
    () => (old && current ? diffWordsWithSpace(old, current, { timeout: 500 }) : undefined),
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
          <h3>Después{isSameAt(before, after, target) && ' (sin cambios)'}</h3>
          {side(after, true)}
        </div>
      )}
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { ContentDto, FormDto } from '#api/generated/api.schemas';
import { isSameAt, TargetValue, textAt } from './content-view';
import { traitsOf } from './field-types';
import { fieldAt } from './form-lookup';
import { MarkedText } from './marks';
import './content.css';

interface Versions {
  projectId: number;
  form: FormDto;
  before: ContentDto;
  after: ContentDto | null;
}

/** Texts are compared word by word, and tables and budgets cell by cell. */
export function TargetComparison({
  versions,
  target,
}: {
  versions: Versions;
  target: string;
}): ReactElement {
  const { projectId, form, before, after } = versions;
  const field = fieldAt(form, target);
  const isRich = field && traitsOf(field).isRich;
  const [old, current] = [before, after].map((content) =>
    content && !isRich ? textAt(content, target) : undefined,
  );
  const side = (content: ContentDto, isAfter: boolean): ReactNode => {
    const Mark = isAfter ? 'ins' : 'del';
    if (old && current)
      return (
        <MarkedText text={isAfter ? current : old} other={isAfter ? old : current} Mark={Mark} />
      );
    const other = isAfter ? before : after;
    return (
      <TargetValue
        projectId={projectId}
        form={form}
        content={content}
        target={target}
        against={other ? { content: other, Mark } : undefined}
      />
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

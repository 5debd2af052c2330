import type { ReactElement } from 'react';
import { labelAt } from './form-lookup';
import type { Sheet } from './sheet';

/** Who else has the draft open, and where each is writing. */
export function PresentAuthors({ sheet: { form, others = [] } }: { sheet: Sheet }): ReactElement {
  return (
    <div role="status" className="present-authors">
      {others.map(({ id, name, target }) => (
        <p key={id} className="small">
          <span className="presence">{name}</span> está en el borrador
          {/* Hearing of each move would interrupt a screen reader's user at their own writing. */}
          {target && <span aria-hidden>, en «{labelAt(form, target)}»</span>}
        </p>
      ))}
    </div>
  );
}

import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Store, useStore } from '#lib/store';
import { isLongList } from './long-list';
import './dense-rows.css';

/** The choice holds for every list, until the page is loaded again. */
const showsWholeTexts = new Store(false);

/** Gives a line that has been cut its whole text as a tooltip, when the pointer reaches it. */
function titleCutLine({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  let element = target instanceof HTMLElement ? target : null;
  for (; element && element !== currentTarget; element = element.parentElement) {
    if (getComputedStyle(element).webkitLineClamp === 'none') continue;
    element.title = element.scrollHeight > element.clientHeight + 2 ? element.innerText : '';
  }
}

/** Makes each row of a table two lines high, so that staff see ten or more at once. */
export function DenseRows({
  count,
  children,
}: {
  count: number;
  children: ReactNode;
}): ReactElement {
  const isWhole = useStore(showsWholeTexts);
  const isLong = isLongList(count);
  return (
    <div className="dense-rows" data-cut={isLong && !isWhole} onMouseOver={titleCutLine}>
      {children}
      {isLong && (
        <p className="dense-rows-choice">
          <button
            type="button"
            className="text-button"
            onClick={() => showsWholeTexts.set(!isWhole)}
          >
            {isWhole ? 'Acortar los textos' : 'Ver los textos enteros'}
          </button>
        </p>
      )}
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import './list-summary.css';

interface Props {
  /** Only a screen reader gives it. */
  title: string;
  /** What can be done to the list as a whole. */
  actions?: ReactNode;
  /** Its figures, as `Facts`. */
  children: ReactNode;
}

/** One low strip above a list, which leaves the screen to the rows. */
export function ListSummary({ title, actions, children }: Props): ReactElement {
  return (
    <section className="panel list-summary">
      <h2 className="visually-hidden">{title}</h2>
      <div aria-live="polite">{children}</div>
      {actions && <div className="row">{actions}</div>}
    </section>
  );
}

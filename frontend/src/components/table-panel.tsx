import type { ReactElement, ReactNode } from 'react';

interface Props {
  title?: string;
  extra?: ReactNode;
  children: ReactNode;
}

/** A panel whose rows reach its edges. */
export function TablePanel({ title, extra, children }: Props): ReactElement {
  return (
    <section className="panel flush data-table">
      {title && (
        <div className="panel-heading row spread">
          <h2>{title}</h2>
          {extra}
        </div>
      )}
      {children}
    </section>
  );
}

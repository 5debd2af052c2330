import type { ReactElement, ReactNode } from 'react';

interface Props {
  title?: string;
  extra?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, extra, children }: Props): ReactElement {
  return (
    <section className="panel stack">
      {title && (
        <div className="row spread">
          <h2>{title}</h2>
          {extra}
        </div>
      )}
      {children}
    </section>
  );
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

/** Labelled values in a grid. Empty ones are left out. */
export function Facts({
  items,
  compact,
}: {
  items: Record<string, ReactNode>;
  compact?: boolean;
}): ReactElement {
  return (
    <dl className="facts" data-compact={compact}>
      {Object.entries(items)
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A value with a quieter line under it. */
export function TwoLines({
  children,
  detail,
}: {
  children: ReactNode;
  detail: ReactNode;
}): ReactElement {
  return (
    <span className="two-lines">
      <span>{children}</span>
      {detail && <span className="muted small">{detail}</span>}
    </span>
  );
}

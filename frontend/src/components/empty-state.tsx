import { InboxOutlined } from '@ant-design/icons';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** Tells the user what to do next. */
  hint?: string;
  icon?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({
  title,
  hint,
  icon = <InboxOutlined aria-hidden />,
  children,
}: Props): ReactElement {
  return (
    <div className="empty-state">
      {icon}
      <strong>{title}</strong>
      {hint && <p className="muted">{hint}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

export function EmptyPanel(props: Props): ReactElement {
  return (
    <div className="panel">
      <EmptyState {...props} />
    </div>
  );
}

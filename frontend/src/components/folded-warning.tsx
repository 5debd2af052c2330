import { Alert } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}

/** A warning of one line, which opens to name its cases. */
export function FoldedWarning({ title, open, children }: Props): ReactElement {
  const details = (
    <details open={open}>
      <summary>{title}</summary>
      <div className="stack snug">{children}</div>
    </details>
  );
  return <Alert className="folded-warning" type="warning" title={details} />;
}

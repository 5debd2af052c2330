import type { ReactElement, ReactNode } from 'react';

export function BigFigure({ children }: { children: ReactNode }): ReactElement {
  return <span className="big-figure">{children}</span>;
}

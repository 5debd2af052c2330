import type { ReactElement, ReactNode } from 'react';
import { TwoLines } from './panel';

export function Person({ name, detail }: { name: string; detail?: ReactNode }): ReactElement {
  const initials = name.split(' ', 2).map((word) => [...word][0]?.toUpperCase());
  return (
    <span className="person">
      <span className="person-initials" aria-hidden>
        {initials}
      </span>
      <TwoLines detail={detail}>{name}</TwoLines>
    </span>
  );
}

import type { ReactElement } from 'react';
import { usePortal } from '../lib/portal';

export function Brand(): ReactElement {
  return (
    <span className="brand">
      <img src="/favicon.svg" alt="" width={32} height={32} />
      <span>{usePortal().title}</span>
    </span>
  );
}

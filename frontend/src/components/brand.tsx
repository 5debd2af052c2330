import type { ReactElement } from 'react';
import { getGetLogoUrl } from '#api/generated/portal';
import { usePortal } from '#lib/portal';

export function Brand(): ReactElement {
  const { title, logoId } = usePortal();
  return (
    <span className="brand">
      <img src={logoId ? `${getGetLogoUrl()}?v=${logoId}` : '/favicon.svg'} alt="" height={32} />
      <span>{title}</span>
    </span>
  );
}

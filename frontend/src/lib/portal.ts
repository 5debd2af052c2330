import { createContext, useContext, useEffect } from 'react';
import type { PortalDto } from '#api/generated/api.schemas';

export const PortalContext = createContext<PortalDto | undefined>(undefined);

export function usePortal(): PortalDto {
  const portal = useContext(PortalContext);
  if (!portal) throw new Error('usePortal needs a PortalContext');
  return portal;
}

export function useDocumentTitle(title: string): void {
  const portal = usePortal();
  useEffect(() => {
    const previous = document.title;
    document.title = `${title} · ${portal.title}`;
    return () => void (document.title = previous);
  }, [title, portal.title]);
}

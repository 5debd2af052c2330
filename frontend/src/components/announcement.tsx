import type { ReactElement } from 'react';
import { usePortal } from '#lib/portal';

/** The notice of a general extension of terms, which is for everyone to read. */
export function Announcement(): ReactElement | null {
  const { announcement } = usePortal();
  return announcement ? (
    <aside className="announcement" aria-label="Ampliación de plazos">
      <strong>Ampliación de plazos.</strong> {announcement}
    </aside>
  ) : null;
}

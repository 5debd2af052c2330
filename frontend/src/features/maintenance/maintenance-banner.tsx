import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useGetMaintenance } from '#api/generated/portal';
import { paths, withQuery } from '#lib/paths';

/** Reminds an administrador that everyone else is locked out. */
export function MaintenanceBanner(): ReactElement | null {
  const { data } = useGetMaintenance();
  if (!data?.enabled) return null;
  return (
    <aside className="banner" data-tone="error" aria-label="Mantenimiento">
      <strong>El portal está en mantenimiento: solo entran los administradores.</strong>
      <Link to={withQuery(paths.settings('mantenimiento'), { actuar: 'administrador' })}>
        Gestionarlo
      </Link>
    </aside>
  );
}

import { useEffect, type ReactElement } from 'react';
import { Link, useNavigate, type Location } from 'react-router-dom';
import { useGetMaintenance } from '#api/generated/portal';
import { PublicPage } from '#features/auth/public-page';
import { forgetMaintenance } from '#lib/maintenance';
import { paths } from '#lib/paths';
import { refreshScreen, reloadUser } from '#lib/query-client';
import { hasWorkInProgress } from '#lib/work-in-progress';

const POLL = { query: { refetchInterval: 5000, refetchIntervalInBackground: true, gcTime: 0 } };

/** Returns by itself to the page that was open. */
export function MaintenancePage({ behind }: { behind: Location | undefined }): ReactElement {
  const navigate = useNavigate();
  const { data } = useGetMaintenance(POLL);
  const over = data?.enabled === false;
  useEffect(() => {
    if (!over) return;
    forgetMaintenance();
    void reloadUser().then(async () => {
      await navigate(behind ?? paths.root, { replace: true, state: behind?.state as unknown });
      await refreshScreen();
    });
  }, [over, behind, navigate]);

  return (
    <div className="maintenance">
      <PublicPage title="Portal en mantenimiento">
        <p className="plain-notice prose" role="status">
          {data?.message || 'El sistema está en mantenimiento'}
        </p>
        <p>
          {hasWorkInProgress() && (
            <strong>Lo que estabas escribiendo sigue aquí: deja abierta esta pestaña. </strong>
          )}
          Esta página vuelve sola al portal en cuanto termine.
        </p>
        <Link to={paths.login} reloadDocument>
          Acceso para administradores
        </Link>
      </PublicPage>
    </div>
  );
}

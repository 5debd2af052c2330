import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate, type Location } from 'react-router-dom';
import { maintenanceCalls } from '#lib/maintenance';
import { paths } from '#lib/paths';

// Whoever is signing in may be an administrador, and gets the message on the form if not.
const STAY_OPEN = [
  paths.maintenance,
  paths.login,
  paths.ssoReturn,
  paths.install,
  paths.accessibility,
];

/** Turns to the maintenance page when asked. Returns the page that waits behind it, if it is showing. */
export function useMaintenanceRedirect(): Location | undefined {
  const location = useLocation();
  const navigate = useNavigate();
  const redirect = useEffectEvent(() => {
    if (STAY_OPEN.includes(location.pathname)) return;
    void navigate(paths.maintenance, { replace: true, state: { behind: location } });
  });
  useEffect(() => maintenanceCalls.subscribe(() => redirect()), []);
  return location.pathname === paths.maintenance
    ? (location.state as { behind?: Location } | null)?.behind
    : undefined;
}

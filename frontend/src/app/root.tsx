import { lazy, Suspense, type ReactElement } from 'react';
import { Navigate, Route, Routes, useLocation, type Location } from 'react-router-dom';
import { ApiError } from '#api/api-error';
import type { UserDto } from '#api/generated/api.schemas';
import { useGetPortal } from '#api/generated/portal';
import { LoginPage } from '#features/auth/login.page';
import { useCurrentUser } from '#features/auth/use-current-user';
import { MaintenancePage } from '#features/maintenance/maintenance.page';
import { lazyPart } from '#lib/lazy-part';
import { paths } from '#lib/paths';
import { PortalContext } from '#lib/portal';
import { useStore } from '#lib/store';
import { currentToast } from '#lib/toast';
import { FatalError } from './fatal-error';
import { PlainToast } from './layout/plain-toast';
import { useMaintenanceRedirect } from './use-maintenance-redirect';

// A first visit downloads only the login page: Ant Design comes with the shell.
const Shell = lazy(() => import('./layout/shell'));
const Toaster = lazyPart(() => import('./layout/toaster'), PlainToast);

const PUBLIC_PAGES = {
  [paths.install]: lazy(() => import('#features/auth/install.page')),
  [paths.ssoReturn]: lazy(() => import('#features/auth/sso/sso-return.page')),
  [paths.verifyCode]: lazy(() => import('#features/auth/verify-code.page')),
  [paths.register]: lazy(() => import('#features/auth/register.page')),
  [paths.verifyEmail]: lazy(() => import('#features/auth/verify-email.page')),
  [paths.forgotPassword]: lazy(() => import('#features/auth/forgot-password.page')),
  [paths.resetPassword]: lazy(() => import('#features/auth/reset-password.page')),
  [paths.verifyDocument(':code?')]: lazy(
    () => import('#features/verification/verify-document.page'),
  ),
  [paths.endorsementLink]: lazy(() => import('#features/endorsements/endorsement-link.page')),
  [paths.accessibility]: lazy(() => import('#features/accessibility/accessibility.page')),
};

export function Root(): ReactElement | null {
  const portal = useGetPortal();
  const { data: user, error: userError } = useCurrentUser();
  const toast = useStore(currentToast);
  const location = useLocation();
  const behind = useMaintenanceRedirect();
  const closed = userError instanceof ApiError && userError.isMaintenance;
  const onMaintenance = location.pathname === paths.maintenance;

  if (
    !portal.data ||
    (user === undefined && !closed && !onMaintenance && location.pathname !== paths.login)
  ) {
    const error = portal.error ?? (closed ? null : userError);
    return error ? <FatalError reason={error.message} /> : null;
  }
  return (
    <PortalContext value={portal.data}>
      {onMaintenance && <MaintenancePage behind={behind} />}
      {/* Behind the maintenance page the open page stays mounted, with all that was typed. */}
      {(!onMaintenance || (behind && (user || behind.pathname in PUBLIC_PAGES))) && (
        <div hidden={onMaintenance}>
          <Suspense>
            <Pages user={user} location={behind ?? location} />
          </Suspense>
        </div>
      )}
      <Suspense>{toast && <Toaster toast={toast} />}</Suspense>
    </PortalContext>
  );
}

/** `user` is undefined when maintenance keeps it from being known. */
function Pages({
  user,
  location,
}: {
  user: UserDto | null | undefined;
  location: Location;
}): ReactElement {
  const { pathname, search } = location;
  const from = (location.state as { from?: string } | null)?.from ?? paths.dashboard;
  const signedOut = (): ReactElement => {
    if (user === undefined)
      return <Navigate to={paths.maintenance} replace state={{ behind: location }} />;
    if (pathname === paths.root || pathname === paths.dashboard) return <LoginPage />;
    return <Navigate to={paths.login} replace state={{ from: pathname + search }} />;
  };
  return (
    <Routes location={location}>
      {Object.entries(PUBLIC_PAGES).map(([path, Page]) => (
        <Route key={path} path={path} element={<Page />} />
      ))}
      <Route path={paths.login} element={user ? <Navigate to={from} replace /> : <LoginPage />} />
      <Route path={paths.logout} element={<Navigate to={paths.login} replace />} />
      <Route path="*" element={user ? <Shell key={user.id} user={user} /> : signedOut()} />
    </Routes>
  );
}

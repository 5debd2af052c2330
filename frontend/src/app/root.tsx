import { lazy, Suspense, type ReactElement } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { useGetPortal } from '../api/generated/portal';
import { LoginPage } from '../features/auth/login.page';
import { useCurrentUser } from '../features/auth/use-current-user';
import { PortalContext } from '../lib/portal';
import { useStore } from '../lib/store';
import { currentToast } from '../lib/toast';
import { FatalError } from './fatal-error';

// A first visit downloads only the login page: Ant Design comes with the shell.
const Shell = lazy(() => import('./layout/shell'));
const Toaster = lazy(() => import('./layout/toaster'));
const InstallPage = lazy(() => import('../features/auth/install.page'));
const RegisterPage = lazy(() => import('../features/auth/register.page'));

export function Root(): ReactElement | null {
  const portal = useGetPortal();
  const { data: user, error: userError } = useCurrentUser();
  const toast = useStore(currentToast);
  const location = useLocation();
  const { pathname, search } = location;

  if (!portal.data || user === undefined) {
    const error = portal.error ?? userError;
    return error ? <FatalError reason={error.message} /> : null;
  }
  const from = (location.state as { from?: string } | null)?.from ?? '/dashboard';
  const atHome = pathname === '/' || pathname === '/dashboard';
  const signedOut = atHome ? (
    <LoginPage />
  ) : (
    <Navigate to="/auth" replace state={{ from: pathname + search }} />
  );
  return (
    <PortalContext value={portal.data}>
      <Suspense>
        <Routes>
          <Route path="/instalar" element={<InstallPage />} />
          <Route path="/register" element={<RegisterPage />} />
          <Route path="/auth" element={user ? <Navigate to={from} replace /> : <LoginPage />} />
          <Route path="/auth/logout" element={<Navigate to="/auth" replace />} />
          <Route path="*" element={user ? <Shell key={user.id} user={user} /> : signedOut} />
        </Routes>
      </Suspense>
      <Suspense>{toast && <Toaster toast={toast} />}</Suspense>
    </PortalContext>
  );
}

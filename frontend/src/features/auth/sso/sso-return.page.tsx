import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { PublicPage } from '#features/auth/public-page';
import { enterAs } from '#features/auth/use-current-user';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { ssoFaultText } from './sso-faults';
import { noteSignedOut, recallErrand, SsoLink } from './sso-link';
import { reportToOpener } from './sso-window';
import { useSsoLogin } from './use-sso-login';

const TITLE = 'Cuenta corporativa';

/** Where the server sends the browser once the provider has answered. */
export default function SsoReturnPage(): ReactElement {
  const [query] = useSearchParams();
  const fault = query.get('fallo');
  if (!usePortal().sso) return <Navigate to={paths.login} replace />;
  return query.has('ventana') ? <InWindow fault={fault} /> : <SigningIn fault={fault} />;
}

function InWindow({ fault }: { fault: string | null }): ReactElement {
  useEffect(() => reportToOpener(fault), [fault]);
  return <PublicPage title={TITLE} lead="Cierra esta ventana y sigue donde estabas." />;
}

function SigningIn({ fault }: { fault: string | null }): ReactElement {
  const navigate = useNavigate();
  const [errand] = useState(recallErrand);
  const login = useSsoLogin(
    { invitation: errand.invitation },
    (reply) => {
      noteSignedOut(false);
      enterAs(reply);
      void navigate(errand.from ?? paths.dashboard, { replace: true });
    },
    true,
  );
  const send = useEffectEvent(login.send);
  useEffect(() => {
    if (!fault) send();
  }, [fault]);

  const problem = fault ? ssoFaultText(fault) : login.error?.detail;
  return (
    <PublicPage title={TITLE}>
      <div className="stack">
        {login.codeForm ??
          (problem ? (
            <>
              <p className="plain-notice" role="alert">
                {problem}
              </p>
              <SsoLink errand={errand} fresh>
                Volver a intentarlo
              </SsoLink>
            </>
          ) : (
            <p role="status">Entrando…</p>
          ))}
        <Link to={paths.login} state={{ from: errand.from }}>
          Ir al inicio de sesión
        </Link>
      </div>
    </PublicPage>
  );
}

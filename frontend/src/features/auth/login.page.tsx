import { PUBLIC_PATHS } from 'backend/src/platform/public-paths';
import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { CredentialsDto } from '#api/generated/api.schemas';
import { useLogin } from '#api/generated/auth';
import { useListDemoAccounts } from '#api/generated/demo';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { roleLabel } from '#lib/roles';
import { toastError, toastSuccess } from '#lib/toast';
import { PublicPage } from './public-page';
import { SignInForm } from './sign-in-form';
import { SsoLink } from './sso/sso-link';
import { enterAs } from './use-current-user';

export function LoginPage(): ReactElement {
  const { demo, registrationDomains, sso } = usePortal();
  const location = useLocation();
  const from = (location.state as { from?: string } | null)?.from;
  const navigate = useNavigate();
  const login = useLogin({
    mutation: {
      meta: { keepsCache: true, ownErrors: true },
      onSuccess: (reply) => {
        toastSuccess('Acceso correcto', 'Inicio de sesión exitoso');
        enterAs(reply);
        if (location.pathname === paths.root) void navigate(paths.dashboard, { replace: true });
      },
      onError: (error) =>
        error.code !== 'totp_required' && toastError(error.signInText, 'Error de autenticación'),
    },
  });
  const signIn = ({ username, password }: CredentialsDto): void =>
    login.mutate({ data: { username, password } });

  return (
    <PublicPage
      title="Iniciar sesión"
      lead={sso ? undefined : 'Entra con tu usuario o con tu correo electrónico.'}
    >
      <div className="stack">
        <SsoLink errand={{ from }}>Entrar con mi cuenta corporativa</SsoLink>
        {sso && <p className="muted">O entra con tu usuario o con tu correo electrónico.</p>}
        <SignInForm login={login} submitLabel="Entrar" />
        {login.error?.code === 'email_not_verified' && (
          <Link to={paths.verifyEmail}>Pedir otro enlace de verificación</Link>
        )}
        <Link to={paths.forgotPassword}>¿Olvidaste tu contraseña?</Link>
        <Link className="plain-button secondary" to={paths.verifyCode}>
          Tengo un código de registro
        </Link>
        {registrationDomains.length > 0 && (
          <Link className="plain-button secondary" to={paths.register}>
            Registrarme con mi correo corporativo
          </Link>
        )}
        <a href={PUBLIC_PATHS.home}>Ver las convocatorias y los proyectos, sin cuenta</a>
      </div>
      {demo && <DemoAccounts onPick={signIn} />}
    </PublicPage>
  );
}

function DemoAccounts({ onPick }: { onPick: (account: CredentialsDto) => void }): ReactElement {
  const { data: accounts = [] } = useListDemoAccounts();
  return (
    <section className="demo-accounts stack tight">
      <h2>Cuentas de ejemplo</h2>
      <p className="muted small">
        Este portal es una demostración: personas, centros y proyectos son inventados.
      </p>
      <ul className="bare-list">
        {accounts.map((account) => (
          <li key={account.username}>
            <button
              type="button"
              title={`${account.name} · ${account.roles.map(roleLabel).join(', ')}`}
              onClick={() => onPick(account)}
            >
              {account.username}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

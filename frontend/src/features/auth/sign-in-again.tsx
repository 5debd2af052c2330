import { Modal } from 'antd';
import type { ReactElement } from 'react';
import { useLogin } from '#api/generated/auth';
import { paths } from '#lib/paths';
import { useSession } from '#lib/session';
import { useStore } from '#lib/store';
import { otherUserEntered, sessionEnded } from '#lib/work-in-progress';
import { SignInForm } from './sign-in-form';
import { SsoWindowButton } from './sso/sso-window';
import { useSsoLogin } from './sso/use-sso-login';

function resume(): void {
  sessionEnded.set(false);
  otherUserEntered.set(false);
}

/** Signs in again over a form whose session has ended, so that the form stays as it is. */
export function SignInAgain(): ReactElement {
  const { user } = useSession();
  const ended = useStore(sessionEnded);
  const displaced = useStore(otherUserEntered);
  const login = useLogin({ mutation: { meta: { ownErrors: true }, onSuccess: resume } });
  const username = user.username ?? user.email;
  return (
    <Modal
      open={ended || displaced}
      title={displaced ? 'Ha entrado otra cuenta en este navegador' : 'Tu sesión ha terminado'}
      closable={false}
      footer={null}
      width={420}
      zIndex={1500}
      destroyOnHidden
    >
      <div className="stack">
        {displaced && (
          <p>
            Esta pestaña es de {user.firstName} {user.lastName}, y no hará nada en nombre de la otra
            cuenta.
          </p>
        )}
        <p>
          Lo que has escrito sigue aquí. {user.sso ? 'Identifícate' : 'Escribe tu contraseña'} para
          guardarlo y continuar.
        </p>
        {user.sso && <WithSso username={username} />}
        {(user.hasPassword || !user.sso) && (
          <SignInForm login={login} submitLabel="Continuar" username={username} />
        )}
        <a href={paths.login}>
          {displaced ? 'Seguir con la otra cuenta' : 'Entrar con otra cuenta'}
        </a>
      </div>
    </Modal>
  );
}

function WithSso({ username }: { username: string }): ReactElement {
  const login = useSsoLogin({ username }, resume);
  return (
    login.codeForm ?? (
      <SsoWindowButton onProof={login.send} request={login}>
        Usar mi cuenta corporativa
      </SsoWindowButton>
    )
  );
}

import { Modal } from 'antd';
import type { ReactElement } from 'react';
import { useLogin } from '#api/generated/auth';
import { paths } from '#lib/paths';
import { useSession } from '#lib/session';
import { useStore } from '#lib/store';
import { otherUserEntered, sessionEnded } from '#lib/work-in-progress';
import { SignInForm } from './sign-in-form';

/** Asks for the password over a form whose session has ended, so that the form stays as it is. */
export function SignInAgain(): ReactElement {
  const { user } = useSession();
  const ended = useStore(sessionEnded);
  const displaced = useStore(otherUserEntered);
  const login = useLogin({
    mutation: {
      meta: { ownErrors: true },
      onSuccess: () => {
        sessionEnded.set(false);
        otherUserEntered.set(false);
      },
    },
  });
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
        <p>Lo que has escrito sigue aquí. Escribe tu contraseña para guardarlo y continuar.</p>
        <SignInForm login={login} submitLabel="Continuar" username={user.username ?? user.email} />
        <a href={paths.login}>
          {displaced ? 'Seguir con la otra cuenta' : 'Entrar con otra cuenta'}
        </a>
      </div>
    </Modal>
  );
}

import { Modal } from 'antd';
import type { ReactElement } from 'react';
import { useLogin } from '../../api/generated/auth';
import { useSession } from '../../lib/session';
import { useStore } from '../../lib/store';
import { sessionEnded } from '../../lib/work-in-progress';
import { SignInForm } from './sign-in-form';

/** Asks for the password over a form whose session has ended, so that the form stays as it is. */
export function SignInAgain(): ReactElement {
  const { user } = useSession();
  const open = useStore(sessionEnded);
  const login = useLogin({
    mutation: { meta: { ownErrors: true }, onSuccess: () => sessionEnded.set(false) },
  });
  return (
    <Modal
      open={open}
      title="Tu sesión ha terminado"
      closable={false}
      footer={null}
      width={420}
      zIndex={1500}
      destroyOnHidden
    >
      <div className="stack">
        <p>Lo que has escrito sigue aquí. Escribe tu contraseña para guardarlo y continuar.</p>
        <SignInForm login={login} submitLabel="Continuar" username={user.username ?? user.email} />
        <a href="/auth">Entrar con otra cuenta</a>
      </div>
    </Modal>
  );
}

import type { ReactElement } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import { useResendVerification, useVerifyEmail } from '#api/generated/self-service';
import { paths } from '#lib/paths';
import { reloadUser } from '#lib/query-client';
import { MailMeForm } from './mail-me-form';
import { PlainForm } from './plain-form';
import { PublicPage } from './public-page';

export default function VerifyEmailPage(): ReactElement {
  const token = useSearchParams()[0].get('token');
  const email = (useLocation().state as { email?: string } | null)?.email;
  const verify = useVerifyEmail({ mutation: { onSuccess: reloadUser } });
  const resend = useResendVerification();

  if (verify.isSuccess) {
    return (
      <PublicPage title="Correo verificado" lead="Tu cuenta está lista.">
        <Link className="plain-button" to={paths.login}>
          Entrar en el portal
        </Link>
      </PublicPage>
    );
  }
  // Verifying takes a button press, since mail scanners open links and would use this one up.
  if (token && verify.error?.code !== 'invalid_link') {
    return (
      <PublicPage
        title="Verifica tu correo"
        lead="Sigue solo si la cuenta que nombra el mensaje es la tuya."
      >
        <PlainForm
          fields={[]}
          submitLabel="Verificar mi correo"
          request={verify}
          onSubmit={() => verify.mutate({ data: { token } })}
        />
      </PublicPage>
    );
  }
  const sent = email
    ? `Hemos enviado un enlace a ${email}. Ábrelo para terminar. Si esa dirección ya tenía una cuenta o una invitación, la contraseña que has escrito no se ha guardado, y el mensaje te dirá cómo entrar.`
    : 'Abre el enlace que te enviamos, o pide otro.';
  return (
    <PublicPage title="Revisa tu correo" lead={verify.error?.detail ?? sent}>
      <MailMeForm request={resend} submitLabel="Enviar otro enlace" email={email} />
      <p className="muted">
        Si no te llega, pide a la coordinación que confirme o corrija tu correo.
      </p>
      <Link to={paths.login}>Ir al inicio de sesión</Link>
    </PublicPage>
  );
}

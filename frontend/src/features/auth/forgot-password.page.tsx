import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRequestPasswordReset } from '#api/generated/self-service';
import { paths } from '#lib/paths';
import { MailMeForm } from './mail-me-form';
import { PublicPage } from './public-page';

export default function ForgotPasswordPage(): ReactElement {
  const request = useRequestPasswordReset();
  return (
    <PublicPage
      title="Recupera tu acceso"
      lead="Escribe el correo de tu cuenta para recibir un enlace con el que elegir otra contraseña."
    >
      <MailMeForm request={request} submitLabel="Enviar el enlace" />
      <Link to={paths.login}>Volver al inicio de sesión</Link>
    </PublicPage>
  );
}

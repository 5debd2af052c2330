import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useGetPasswordReset, useResetPassword } from '#api/generated/self-service';
import { paths } from '#lib/paths';
import { reloadUser } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { checkConfirmation, NEW_PASSWORD } from './credential-fields';
import { LinkPage, useLinkToken } from './link-page';
import { PlainForm } from './plain-form';
import { PublicPage } from './public-page';

export default function ResetPasswordPage(): ReactElement {
  const navigate = useNavigate();
  const token = useLinkToken();
  const link = useGetPasswordReset({ token });
  const reset = useResetPassword({
    mutation: {
      meta: { keepsCache: true },
      onSuccess: async () => {
        toastSuccess('Contraseña actualizada exitosamente');
        await reloadUser();
        await navigate(paths.login, { replace: true });
      },
    },
  });
  return (
    <LinkPage link={link} remedy={<Link to={paths.forgotPassword}>Pedir otro enlace</Link>}>
      {({ email }) => (
        <PublicPage
          title="Elige otra contraseña"
          lead={`Para la cuenta de ${email}. Se cerrarán sus sesiones abiertas.`}
        >
          <PlainForm
            fields={NEW_PASSWORD}
            submitLabel="Guardar la contraseña"
            request={reset}
            check={checkConfirmation}
            onSubmit={({ password }) => reset.mutate({ data: { token, password } })}
          />
        </PublicPage>
      )}
    </LinkPage>
  );
}

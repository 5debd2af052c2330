import type { ReactElement } from 'react';
import { useAcceptInvitation, useGetInvitation } from '../../api/generated/auth';
import { checkConfirmation, NEW_CREDENTIALS } from './credential-fields';
import { LinkPage, useEnterOnSuccess, useLinkToken } from './link-page';
import { PlainForm } from './plain-form';
import { PublicPage } from './public-page';

export default function RegisterPage(): ReactElement {
  const token = useLinkToken();
  const link = useGetInvitation({ token });
  const accept = useAcceptInvitation(useEnterOnSuccess());
  return (
    <LinkPage link={link} remedy="Pide un enlace nuevo a quien te invitó.">
      {({ firstName, email }) => (
        <PublicPage
          title={`Te damos la bienvenida, ${firstName}`}
          lead={`Elige un usuario y una contraseña para la cuenta de ${email}.`}
        >
          <PlainForm
            fields={NEW_CREDENTIALS}
            submitLabel="Activar mi cuenta"
            request={accept}
            check={checkConfirmation}
            onSubmit={({ username, password }) =>
              accept.mutate({ data: { token, username, password } })
            }
          />
        </PublicPage>
      )}
    </LinkPage>
  );
}

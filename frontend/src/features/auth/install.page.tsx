import type { ReactElement } from 'react';
import { useGetInstallation, useInstall } from '#api/generated/auth';
import { checkConfirmation, NEW_CREDENTIALS, PERSON } from './credential-fields';
import { LinkPage, useEnterOnSuccess, useLinkToken } from './link-page';
import { PlainForm } from './plain-form';
import { PublicPage } from './public-page';

export default function InstallPage(): ReactElement {
  const token = useLinkToken();
  const link = useGetInstallation({ token });
  const install = useInstall(useEnterOnSuccess());
  return (
    <LinkPage
      link={link}
      remedy="Quien administra el servidor puede generar otro con la orden «red-fp admin»."
    >
      {({ hasAdministrador }) => (
        <PublicPage
          title={
            hasAdministrador ? 'Crear o recuperar un administrador' : 'Crea el primer administrador'
          }
          lead={
            hasAdministrador
              ? 'Si el correo es el de una cuenta que ya existe, la recuperas con estos datos.'
              : 'Con esta cuenta prepararás el portal e invitarás a los demás.'
          }
        >
          <PlainForm
            fields={[...PERSON, ...NEW_CREDENTIALS]}
            submitLabel="Crear la cuenta"
            request={install}
            check={checkConfirmation}
            onSubmit={(account) => install.mutate({ data: { ...account, token } })}
          />
        </PublicPage>
      )}
    </LinkPage>
  );
}

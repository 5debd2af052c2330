import { eitherOf } from 'backend/src/platform/text/spanish';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { CodeDto, CodeOfferDto } from '#api/generated/api.schemas';
import { useAcceptInvitation, useGetInvitation, useLogin } from '#api/generated/auth';
import { useRegister } from '#api/generated/self-service';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { checkConfirmation, NEW_CREDENTIALS, PERSON } from './credential-fields';
import { LinkPage, useEnterOnSuccess } from './link-page';
import { PlainForm } from './plain-form';
import { PublicPage } from './public-page';
import { SsoLink } from './sso/sso-link';

/** Reached with an invitation's link, from the page that checks a code or, where a domain needs none, directly. */
export default function RegisterPage(): ReactElement {
  const token = useSearchParams()[0].get('token');
  const { registrationDomains } = usePortal();
  const offer = useLocation().state as (CodeOfferDto & CodeDto) | null;
  if (token) return <WithInvitation token={token} />;
  if (offer) {
    const { code, role, center } = offer;
    return (
      <NewAccount
        code={code}
        lead={`Tendrás el rol de ${role}${center ? `, en ${center.name}` : ''}.`}
      />
    );
  }
  if (registrationDomains.length === 0) return <Navigate to={paths.verifyCode} replace />;
  const addresses = eitherOf(registrationDomains.map((domain) => `@${domain}`));
  return (
    <NewAccount
      lead={`Usa tu dirección de ${addresses}. Te enviaremos un enlace para verificarla, y podrás presentar proyectos.`}
    />
  );
}

function NewAccount({ code, lead }: { code?: string; lead: string }): ReactElement {
  const navigate = useNavigate();
  const login = useLogin(useEnterOnSuccess());
  const register = useRegister({
    mutation: {
      onSuccess: ({ mustVerify }, { data: { email, username, password } }) =>
        mustVerify
          ? navigate(paths.verifyEmail, { replace: true, state: { email } })
          : login.mutate({ data: { username, password } }),
    },
  });
  return (
    <PublicPage title="Crea tu cuenta" lead={lead}>
      <PlainForm
        fields={[...PERSON, ...NEW_CREDENTIALS]}
        submitLabel="Crear mi cuenta"
        request={register.isSuccess ? login : register}
        check={checkConfirmation}
        onSubmit={(account) => register.mutate({ data: { ...account, code } })}
      />
    </PublicPage>
  );
}

function WithInvitation({ token }: { token: string }): ReactElement {
  const link = useGetInvitation({ token });
  const accept = useAcceptInvitation(useEnterOnSuccess());
  return (
    <LinkPage link={link} remedy="Pide un enlace nuevo a quien te invitó.">
      {({ firstName, email, username: chosen }) => (
        <PublicPage
          title={`Te damos la bienvenida, ${firstName}`}
          lead={`Elige un usuario y una contraseña para la cuenta de ${email}.`}
        >
          <PlainForm
            fields={NEW_CREDENTIALS.map((field) =>
              field.name === 'username' ? { ...field, defaultValue: chosen } : field,
            )}
            submitLabel="Activar mi cuenta"
            request={accept}
            check={checkConfirmation}
            onSubmit={({ username, password }) =>
              accept.mutate({ data: { token, username, password } })
            }
          />
          <SsoLink errand={{ invitation: token }} fresh secondary>
            O activarla con mi cuenta corporativa
          </SsoLink>
        </PublicPage>
      )}
    </LinkPage>
  );
}

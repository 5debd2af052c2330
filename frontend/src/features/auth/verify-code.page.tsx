import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { useVerifyCode } from '#api/generated/self-service';
import { paths } from '#lib/paths';
import { PlainForm } from './plain-form';
import { PublicPage } from './public-page';

export default function VerifyCodePage(): ReactElement {
  const navigate = useNavigate();
  const given = useSearchParams()[0].get('codigo') ?? '';
  const verify = useVerifyCode({
    mutation: {
      onSuccess: (offer, { data }) => navigate(paths.register, { state: { ...offer, ...data } }),
    },
  });
  return (
    <PublicPage
      title="Regístrate con un código"
      lead="Te lo da la coordinación de la red o la dirección de tu centro."
    >
      <PlainForm
        fields={[
          {
            name: 'code',
            label: 'Código de registro',
            defaultValue: given,
            autoComplete: 'off',
            autoCapitalize: 'characters',
            spellCheck: false,
          },
        ]}
        submitLabel="Continuar"
        request={verify}
        onSubmit={(data) => verify.mutate({ data })}
      />
      <Link to={paths.login}>Ya tengo cuenta</Link>
    </PublicPage>
  );
}

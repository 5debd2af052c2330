import type { ReactElement } from 'react';
import type { ApiError } from '#api/api-error';
import { useRequestPasswordReset } from '#api/generated/self-service';
import { usePortal } from '#lib/portal';
import { EMAIL } from './credential-fields';
import { PlainForm } from './plain-form';

interface Props {
  request: ReturnType<typeof useRequestPasswordReset<ApiError>>;
  submitLabel: string;
  email?: string;
}

/** Asks for a link by mail. The answer never says whether the address has an account. */
export function MailMeForm({ request, submitLabel, email }: Props): ReactElement {
  const { sendsMail } = usePortal();
  return (
    <div className="stack">
      {request.isSuccess && (
        <p className="plain-notice" role="status">
          {sendsMail
            ? 'Si esa dirección es de una cuenta que lo necesita, recibirá un enlace en unos minutos. Mira también en el correo no deseado.'
            : 'Este portal no envía correo: pide el enlace a su administrador.'}
        </p>
      )}
      <PlainForm
        fields={[{ ...EMAIL, defaultValue: email }]}
        submitLabel={submitLabel}
        request={request}
        onSubmit={(data) => request.mutate({ data })}
      />
    </div>
  );
}

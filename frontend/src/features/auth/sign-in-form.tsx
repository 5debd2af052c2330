import { type ReactElement, useState } from 'react';
import type { ApiError } from '#api/api-error';
import { useLogin } from '#api/generated/auth';
import { type PlainField, PlainForm } from './plain-form';

export const CODE: PlainField<'code'> = {
  name: 'code',
  label: 'Código de verificación',
  hint: 'El de tu aplicación, o uno de tus códigos de recuperación.',
  autoComplete: 'one-time-code',
  autoFocus: true,
};

interface Props {
  login: ReturnType<typeof useLogin<ApiError>>;
  submitLabel: string;
  /** Set it when only this user may sign in. */
  username?: string;
}

/** Asks for the second factor once the server says that the account has one. */
export function SignInForm({ login, submitLabel, username }: Props): ReactElement {
  const [needsCode, setNeedsCode] = useState(false);
  const justAsked = login.error?.code === 'totp_required';
  if (justAsked && !needsCode) setNeedsCode(true);
  const fixed = username === undefined ? {} : { value: username, readOnly: true };
  return (
    <PlainForm<'username' | 'password' | 'code'>
      fields={[
        {
          name: 'username',
          label: 'Usuario',
          autoComplete: 'username',
          autoCapitalize: 'none',
          ...fixed,
        },
        {
          name: 'password',
          label: 'Contraseña',
          type: 'password',
          autoComplete: 'current-password',
          autoFocus: username !== undefined,
        },
        ...(needsCode ? [CODE] : []),
      ]}
      submitLabel={submitLabel}
      request={{ isPending: login.isPending, error: justAsked ? null : login.error }}
      explainsMaintenance
      check={(values) =>
        values.username.trim() && values.password
          ? undefined
          : 'Por favor ingresa usuario y contraseña'
      }
      onSubmit={(data) => login.mutate({ data })}
    />
  );
}

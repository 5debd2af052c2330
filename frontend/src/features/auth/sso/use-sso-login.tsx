import { type ReactElement, useState } from 'react';
import type { ApiError } from '#api/api-error';
import type { SignedInDto, SsoLoginDto } from '#api/generated/api.schemas';
import { useLoginWithSso } from '#api/generated/sso';
import { PlainForm } from '#features/auth/plain-form';
import { CODE } from '#features/auth/sign-in-form';

const ASKS_FOR_CODE = ['totp_required', 'invalid_totp'];

interface SsoLogin {
  send: () => void;
  isPending: boolean;
  error: ApiError | null;
  /** The form for the second factor, while the server asks for it. */
  codeForm: ReactElement | null;
}

/** Signs in with the proof that a visit to the provider has left in the session. */
export function useSsoLogin(
  data: SsoLoginDto,
  onSuccess: (reply: SignedInDto) => void,
  keepsCache?: true,
): SsoLogin {
  const [needsCode, setNeedsCode] = useState(false);
  const { mutate, isPending, error } = useLoginWithSso({
    mutation: {
      meta: { ownErrors: true, keepsCache },
      onSuccess,
      onError: ({ code }) => setNeedsCode(ASKS_FOR_CODE.includes(code)),
    },
  });
  const codeForm = (
    <PlainForm
      fields={[CODE]}
      submitLabel="Verificar"
      request={{ isPending, error: error?.code === 'totp_required' ? null : error }}
      check={({ code }) => (code.trim() ? undefined : { code: 'Escribe el código.' })}
      onSubmit={({ code }) => mutate({ data: { ...data, code } })}
    />
  );
  return { send: () => mutate({ data }), isPending, error, codeForm: needsCode ? codeForm : null };
}

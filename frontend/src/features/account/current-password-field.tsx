import { Input } from 'antd';
import type { ReactElement } from 'react';
import { Field } from '#components/fields';
import { useSession } from '#lib/session';

export function CurrentPasswordField(): ReactElement {
  return (
    <Field
      name="currentPassword"
      label="Contraseña actual"
      rules={[{ required: true, message: 'La contraseña actual es requerida' }]}
    >
      <Input type="password" autoComplete="current-password" />
    </Field>
  );
}

/** An account with single sign-on may have no password: it confirms in a dialog, if the server asks. */
export function PasswordUnlessSso(): ReactElement | null {
  return useSession().user.sso ? null : <CurrentPasswordField />;
}

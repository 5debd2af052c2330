import { Input } from 'antd';
import type { ReactElement } from 'react';
import { Field } from '#components/fields';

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

import { Form, Input } from 'antd';
import type { ReactElement } from 'react';

export function CurrentPasswordField(): ReactElement {
  return (
    <Form.Item
      name="currentPassword"
      label="Contraseña actual"
      rules={[{ required: true, message: 'La contraseña actual es requerida' }]}
    >
      <Input type="password" autoComplete="current-password" />
    </Form.Item>
  );
}

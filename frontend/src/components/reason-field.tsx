import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { required } from './form-error';

export function ReasonField({ extra = 'Queda registrado.' }: { extra?: string }): ReactElement {
  return (
    <Form.Item name="reason" label="Motivo" extra={extra} rules={required('Escribe el motivo.')}>
      <Input.TextArea rows={3} />
    </Form.Item>
  );
}

import { Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { plainEmail } from '#lib/text';
import { required } from './form-error';

const EMAIL_RULES = [
  {
    required: true,
    transform: (typed = '') => plainEmail(typed),
    pattern: /^[^\s@]+@[^\s@]+\.[^\s@]+$/,
    message: 'Email inválido',
  },
];

/** Asks for a name and an address. They are someone else's unless `emailNote` is given. */
export function PersonFields({ emailNote }: { emailNote?: ReactNode }): ReactElement {
  const own = (token: string): string => (emailNote === undefined ? 'off' : token);
  return (
    <>
      <div className="field-grid">
        <Form.Item name="firstName" label="Nombre" rules={required('El nombre es requerido')}>
          <Input autoComplete={own('given-name')} />
        </Form.Item>
        <Form.Item name="lastName" label="Apellidos" rules={required('El apellido es requerido')}>
          <Input autoComplete={own('family-name')} />
        </Form.Item>
      </div>
      <Form.Item
        name="email"
        label="Correo electrónico"
        rules={EMAIL_RULES}
        validateTrigger="onBlur"
        extra={emailNote}
      >
        <Input type="email" autoComplete={own('email')} />
      </Form.Item>
    </>
  );
}

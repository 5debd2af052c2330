import { Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { plainEmail } from '#lib/text';
import { Field } from './fields';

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
        <Field name="firstName" label="Nombre" required="El nombre es requerido">
          <Input autoComplete={own('given-name')} />
        </Field>
        <Field name="lastName" label="Apellidos" required="El apellido es requerido">
          <Input autoComplete={own('family-name')} />
        </Field>
      </div>
      <Field
        name="email"
        label="Correo electrónico"
        rules={EMAIL_RULES}
        validateTrigger="onBlur"
        extra={emailNote}
      >
        <Input type="email" autoComplete={own('email')} />
      </Field>
    </>
  );
}

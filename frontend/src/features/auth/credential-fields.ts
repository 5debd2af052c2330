import type { PlainField } from './plain-form';

export const EMAIL: PlainField<'email'> = {
  name: 'email',
  label: 'Correo electrónico',
  type: 'email',
  autoComplete: 'email',
};

export const PERSON: PlainField<'firstName' | 'lastName' | 'email'>[] = [
  { name: 'firstName', label: 'Nombre', autoComplete: 'given-name' },
  { name: 'lastName', label: 'Apellidos', autoComplete: 'family-name' },
  EMAIL,
];

export const NEW_PASSWORD: PlainField<'password' | 'confirmation'>[] = [
  {
    name: 'password',
    label: 'Contraseña',
    type: 'password',
    autoComplete: 'new-password',
    hint: 'Al menos 8 caracteres. Una frase es fácil de recordar.',
  },
  {
    name: 'confirmation',
    label: 'Repite la contraseña',
    type: 'password',
    autoComplete: 'new-password',
  },
];

export const NEW_CREDENTIALS: PlainField<'username' | 'password' | 'confirmation'>[] = [
  {
    name: 'username',
    label: 'Usuario',
    autoComplete: 'username',
    autoCapitalize: 'none',
    hint: 'Letras sin tilde, cifras, puntos y guiones.',
  },
  ...NEW_PASSWORD,
];

export function checkConfirmation(values: {
  password: string;
  confirmation: string;
}): { confirmation: string } | undefined {
  if (values.password === values.confirmation) return undefined;
  return { confirmation: 'Las contraseñas no coinciden' };
}

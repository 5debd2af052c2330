import type { PlainField } from './plain-form';

export const NEW_CREDENTIALS: PlainField<'username' | 'password' | 'confirmation'>[] = [
  {
    name: 'username',
    label: 'Usuario',
    autoComplete: 'username',
    autoCapitalize: 'none',
    hint: 'Letras sin tilde, cifras, puntos y guiones.',
  },
  {
    name: 'password',
    label: 'Contraseña',
    type: 'password',
    autoComplete: 'new-password',
    hint: 'Al menos 8 caracteres.',
  },
  {
    name: 'confirmation',
    label: 'Repite la contraseña',
    type: 'password',
    autoComplete: 'new-password',
  },
];

export function checkConfirmation(values: {
  password: string;
  confirmation: string;
}): string | undefined {
  return values.password === values.confirmation ? undefined : 'Las contraseñas no coinciden';
}

import { expect, it } from '@jest/globals';
import { isCommonPassword } from './password-policy.js';

it.each(['12345678', 'PassWord', 'Contraseña2026!', 'abcabcabc', 'marta.diaz', 'Marta.Diaz1'])(
  'refuses %s',
  async (password) => {
    expect(await isCommonPassword(password, 'marta.diaz')).toBe(true);
  },
);

it.each(['una clave de prueba', '7305918264', 'ñandú con gofio'])('takes %s', async (password) => {
  expect(await isCommonPassword(password)).toBe(false);
});

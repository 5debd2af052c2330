import { expect, it } from '@jest/globals';
import { smtpUrlWithDefaults } from './mail-transport.js';

it.each([
  [':465', 'secure', 'true'],
  [':587', 'requireTLS', 'true'],
  [':25', 'requireTLS', null],
  [':25', 'socketTimeout', '30000'],
  [':587?requireTLS=false', 'requireTLS', 'false'],
])('for a URL that ends in %s sets %s to %s', (ending, option, value) => {
  const { searchParams } = new URL(smtpUrlWithDefaults(`smtp://127.0.0.1${ending}`));
  expect(searchParams.get(option)).toBe(value);
});

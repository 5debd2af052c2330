import { expect, it } from '@jest/globals';
import { completedSmtpUrl } from './mail-transport.js';

const optionsOf = (smtpUrl: string, publicUrl = 'https://red.example') =>
  new URL(completedSmtpUrl(smtpUrl, publicUrl)).searchParams;

it.each([
  ['127.0.0.1:465', 'secure', 'true'],
  ['127.0.0.1:587', 'requireTLS', 'true'],
  ['127.0.0.1:25', 'requireTLS', null],
  ['127.0.0.1:25', 'socketTimeout', '600000'],
  ['127.0.0.1:587?requireTLS=false', 'requireTLS', 'false'],
  ['ana:clave@localhost:25', 'requireTLS', null],
  ['ana:clave@[::1]:25', 'requireTLS', null],
  ['correo.example:25', 'requireTLS', null],
  ['ana:clave@correo.example', 'requireTLS', 'true'],
  ['ana:clave@correo.example:25', 'requireTLS', 'true'],
  ['ana:clave@127.0.0.1.example:25', 'requireTLS', 'true'],
  ['correo.example:25?auth.user=ana&auth.pass=clave', 'requireTLS', 'true'],
  ['ana:clave@correo.example:587?requireTLS=false', 'requireTLS', 'true'],
  ['ana:clave@correo.example:587?ignoreTLS=true', 'ignoreTLS', null],
  ['correo.example?name=otro.example', 'name', 'otro.example'],
])('for smtp://%s sets %s to %s', (address, option, value) => {
  expect(optionsOf(`smtp://${address}`).get(option)).toBe(value);
});

it.each([
  ['https://red.example:8443', 'red.example'],
  ['http://192.0.2.7', '[192.0.2.7]'],
  ['http://[2001:db8::7]', '[IPv6:2001:db8::7]'],
])('greets as the host of %s', (publicUrl, name) => {
  expect(optionsOf('smtp://correo.example', publicUrl).get('name')).toBe(name);
});

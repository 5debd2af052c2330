// The guard is tried on text alone: nothing here opens a connection or looks a name up.
import { expect, it } from '@jest/globals';
import { addressRefusal, redirectRefusal, urlRefusal } from './destination-guard.js';

const STRICT = { webhookHosts: [], demo: false };
const ALLOWING = { webhookHosts: ['gestion.interna', '10.0.0.7'], demo: false };

it.each([
  ...['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
  ...['0.0.0.0', '224.0.0.1', '2130706433', '0x7f.1', 'localhost', 'a.localhost.'],
  ...['[::1]', '[::]', '[fe80::1]', '[fd00::1]', '[::ffff:10.0.0.1]', '[64:ff9b::a00:1]'],
  ...['[::a00:1]', '[2002:a00:1::]'],
])('refuses https://%s as private', (host) => {
  expect(urlRefusal(new URL(`https://${host}/`), STRICT)).toContain('red privada');
});

it.each([
  ['https://gestion.example/avisos', STRICT, undefined],
  ['http://gestion.example/', STRICT, 'Debe empezar por https://.'],
  ['ftp://gestion.interna/', ALLOWING, 'Debe empezar por https://.'],
  ['http://gestion.interna:8080/', ALLOWING, undefined],
  ['http://10.0.0.7/', ALLOWING, undefined],
  ['http://10.0.0.8/', ALLOWING, expect.stringContaining('red privada')],
  ['https://gestion.example/', { ...STRICT, demo: true }, expect.stringContaining('demostración')],
])('judges %s with %j', (url, allowance, refusal) => {
  expect(urlRefusal(new URL(url), allowance)).toEqual(refusal);
});

it('refuses a name if any of its addresses is private, unless the name is allowed', () => {
  expect(addressRefusal('gestion.example', ['11.0.0.1'], STRICT)).toBeUndefined();
  expect(addressRefusal('gestion.example', ['11.0.0.1', '10.0.0.7'], ALLOWING)).toBeDefined();
  expect(addressRefusal('gestion.interna', ['10.9.9.9'], ALLOWING)).toBeUndefined();
});

it('refuses a redirect even to a public host, unless it is allowed', () => {
  expect(redirectRefusal(new URL('https://gestion.example/'), ALLOWING)).toContain('redirección');
  expect(redirectRefusal(new URL('http://gestion.interna/'), ALLOWING)).toBeUndefined();
});

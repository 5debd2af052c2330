import { expect, it } from '@jest/globals';
import { loadConfig } from './config.js';

it('serves only this machine by default, and takes a blank setting for none', () => {
  expect(loadConfig({ PORT: ' ', DATABASE_URL: '' }, false)).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:3000',
    databaseUrl: undefined,
    trustProxy: 'loopback',
  });
});

it('keeps the sample data in a folder of its own', () => {
  expect([false, true].map((demo) => loadConfig({ DATA_DIR: '/datos' }, demo).dataDir)).toEqual([
    '/datos',
    '/datos/demo',
  ]);
});

it.each([
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://Red.example.org/' }, 'https://red.example.org'],
])('with %j builds links from %s', (environment, publicUrl) => {
  expect(loadConfig(environment, false).publicUrl).toBe(publicUrl);
});

it.each([
  ['true', true],
  ['2', 2],
  ['loopback, 10.0.0.0/8', 'loopback, 10.0.0.0/8'],
])('reads TRUST_PROXY=%s', (TRUST_PROXY, value) => {
  expect(loadConfig({ TRUST_PROXY }, false).trustProxy).toBe(value);
});

it.each([
  [{ HOST: '::1' }, 'loopback'],
  [{ HOST: '0.0.0.0' }, false],
  [{ TRUST_PROXY: 'false' }, false],
  [{ HOST: '0.0.0.0', PUBLISHED_ON_LOOPBACK: 'true' }, 1],
  [{ HOST: '0.0.0.0', PUBLISHED_ON_LOOPBACK: 'true', TRUST_PROXY: 'loopback' }, 1],
  [{ HOST: '0.0.0.0', PUBLISHED_ON_LOOPBACK: 'true', TRUST_PROXY: '2' }, 2],
])('trusts the proxy that fits %j', (environment, value) => {
  expect(loadConfig(environment, false).trustProxy).toBe(value);
});

it.each([
  ['PORT', '0'],
  ['PORT', '65536'],
  ['PORT', '80a'],
  ['PUBLIC_URL', 'red.example.org'],
  ['PUBLIC_URL', 'https://example.org/portal'],
  ['DATABASE_URL', 'mysql://servidor/base'],
  ['SECRET_KEY', 'corta'],
  ['TRUST_PROXY', 'sí'],
  ['TRUST_PROXY', '10.0.0.300'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['LOG_LEVEL', 'todo'],
  ['MAX_ATTACHMENT_MB', '0'],
  ['MAX_ATTACHMENTS', 'muchos'],
  ['SMTP_URL', 'correo.example.org'],
  ['SMTP_URL', 'http://correo.example.org'],
  ['S3_URL', 'https://s3.example.org/deposito'],
  ['S3_URL', 'https://clave:secreto@s3.example.org'],
  ['S3_URL', 's3://clave:secreto@deposito/red'],
  ['OIDC_ISSUER', 'http://idp.example.org'],
  ['OIDC_ISSUER', 'https://idp.example.org/.well-known/openid-configuration'],
  ['BREACHED_PASSWORDS_URL', 'claves.example.org'],
  ['MAIL_FROM', 'avisos'],
  ['MAIL_FROM', 'a\nBcc: b <c@example.org>'],
])('refuses %s=%s by name', (name, value) => {
  expect(() => loadConfig({ [name]: value }, false)).toThrow(`El valor de ${name} no es válido`);
});

it("reads a bucket's address, and keeps the sample data's files apart in it", () => {
  const S3_URL = 'https://clave:a%2Fb@s3.example.org:9000/deposito/red/?region=eu-south-2';
  expect(loadConfig({ S3_URL }, false).s3).toEqual({
    ...{
      endpoint: 'https://s3.example.org:9000',
      bucket: 'deposito',
      prefix: 'red/',
      region: 'eu-south-2',
    },
    credentials: { accessKeyId: 'clave', secretAccessKey: 'a/b' },
  });
  expect(loadConfig({ S3_URL }, true).s3?.prefix).toBe('red/demo/');
});

it('gives the sample data no SMTP server', () => {
  const SMTP_URL = 'smtp://127.0.0.1:2525';
  expect([false, true].map((demo) => loadConfig({ SMTP_URL }, demo).smtpUrl)).toEqual([
    SMTP_URL,
    undefined,
  ]);
});

it.each([
  [{}, 'no-responder@localhost'],
  [{ PUBLIC_URL: 'https://red.example.org:8443' }, 'no-responder@red.example.org'],
  [{ MAIL_FROM: 'Red <avisos@example.org>' }, 'Red <avisos@example.org>'],
])('with %j sends mail from %s', (environment, sender) => {
  expect(loadConfig(environment, false).mailFrom).toBe(sender);
});

it('takes the settings of single sign-on all together or not at all', () => {
  const all = { OIDC_ISSUER: 'https://idp.test', OIDC_CLIENT_ID: 'red', OIDC_CLIENT_SECRET: 's' };
  expect(loadConfig({}, false).oidc).toBeUndefined();
  expect(loadConfig(all, false).oidc?.issuer).toBe('https://idp.test/');
  for (const name of Object.keys(all))
    expect(() => loadConfig({ ...all, [name]: '' }, false)).toThrow(name);
});

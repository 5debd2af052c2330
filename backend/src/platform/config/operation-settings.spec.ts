import { expect, it } from '@jest/globals';
import { readOperationSettings } from './operation-settings.js';

it('leaves every part off until it is set', () => {
  expect(readOperationSettings({ CLAMD_URL: ' ', BACKUP_PASSPHRASE: '' }, false)).toEqual({
    clamd: undefined,
    backups: { folder: undefined, passphrase: undefined },
    webhookHosts: [],
  });
});

it.each([
  ['tcp://clamav', { host: 'clamav', port: 3310 }],
  ['tcp://[::1]:3311', { host: '::1', port: 3311 }],
  ['unix:///run/clamav/clamd.ctl', { path: '/run/clamav/clamd.ctl' }],
])('reads CLAMD_URL=%s', (CLAMD_URL, clamd) => {
  expect(readOperationSettings({ CLAMD_URL }, false).clamd).toEqual(clamd);
});

it("keeps the sample data's copies apart", () => {
  expect(readOperationSettings({ BACKUP_DIR: '/copias' }, true).backups.folder).toBe(
    '/copias/demo',
  );
});

it.each([
  ['CLAMD_URL', 'clamav:3310'],
  ['BACKUP_PASSPHRASE', 'corta'],
  ['WEBHOOK_ALLOWED_HOSTS', 'https://gestion.interna'],
])('names %s when it is «%s»', (name, value) => {
  expect(() => readOperationSettings({ [name]: value }, false)).toThrow(name);
});

import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from '@jest/globals';
import { Keys } from '#platform/keys/keys';
import { writeSettings } from '#settings/write-settings';
import { appCode, enableTotp } from './support/accounts.js';
import { runHere } from './support/command-line.js';
import { scoredProject } from './support/evaluations.js';
import { ask, keyOf, userOf } from './support/gara.js';
import { bodyOf } from './support/http.js';
import { Command, freshSettings } from './support/portal-process.js';
import { PASSWORD, SECRET, usePortal } from './support/portal.js';
import { useReceiver } from './support/receiver.js';

const portal = usePortal({ environment: { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' } });
const receiver = useReceiver();

it('moves second factors, AI keys, webhooks and seals under a new secret, with the portal stopped', async () => {
  await writeSettings(portal.database.manager, { keyFingerprint: portal.keys.fingerprint });
  const { convocatoria } = await scoredProject(portal);
  const person = await userOf(portal, 'openai');
  const { secret: totp } = await enableTotp(portal, person);
  const webhook = { name: 'Gestión', url: receiver.url, topics: ['pagos'] };
  const { id } = await bodyOf(portal.administrador.post('/api/webhooks').send(webhook));
  const settings = await freshSettings({ DATABASE_URL: portal.databaseUrl });
  const rotate = (keys = {}) => runHere({ ...settings, ...keys }, 'rotate-secret');
  const GIVEN = { SECRET_KEY: SECRET, NEW_SECRET_KEY: 'another secret for the tests' };

  const whileRunning = new Command(['rotate-secret'], { ...settings, ...GIVEN });
  await whileRunning.exitCode;
  expect(whileRunning.stderr).toContain('detenlo antes');
  await portal.stop();
  expect((await rotate({ SECRET_KEY: SECRET })).stderr).toContain('NEW_SECRET_KEY');
  expect((await rotate({ ...GIVEN, SECRET_KEY: 'not the secret at all' })).code).toBe(1);
  // The second time is an operator who did not see the first one end.
  for (const time of [1, 2]) expect([time, (await rotate(GIVEN)).code]).toEqual([time, 0]);

  // A secret that is kept in the data folder is replaced there, and the old one stays beside it.
  const file = path.join(settings.DATA_DIR, 'secret-key');
  fs.writeFileSync(file, GIVEN.NEW_SECRET_KEY);
  const { stdout } = await rotate();
  expect(fs.readFileSync(/\S+hasta-\S+/.exec(stdout)![0], 'utf8')).toBe(GIVEN.NEW_SECRET_KEY);

  portal.keys = new Keys(fs.readFileSync(file, 'utf8').trim());
  await portal.start();
  expect(await portal.database.query('TABLE sign_in')).toEqual([]);
  const again = portal.anonymous();
  const { username } = person;
  await bodyOf(
    again.post('/api/login').send({ username, password: PASSWORD, code: appCode(portal, totp, 1) }),
  );
  await bodyOf(ask(Object.assign(again, { id: person.id, username, email: person.email })));
  expect(JSON.stringify(portal.ai.received)).toContain(keyOf('openai'));
  const administrador = await portal.signIn(portal.administrador.username);
  expect((await bodyOf(administrador.post(`/api/webhooks/${id}/test`))).status).toBe('sent');
  expect((await bodyOf(administrador.get(`${convocatoria.url}/integrity`))).findings).toEqual([]);
});

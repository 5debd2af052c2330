// A restore beside, or after, a portal that went on working once its backup was made.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, it } from '@jest/globals';
import supertest from 'supertest';
import type { DataSource } from 'typeorm';
import { backUp } from '#backup/back-up';
import { claimStore } from '#files/store-owner';
import { ENTITIES } from '#model/entities';
import { connect, openDatabase } from '#platform/database/open-database';
import { OWNER_MARK } from '#platform/storage/file-store';
import { writeSettings } from '#settings/write-settings';
import { createCode, invite, newcomer, tokenOf } from './support/accounts.js';
import { runHere } from './support/command-line.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { browserOn, freshSettings, type Settings, startPortal } from './support/portal-process.js';
import { PASSWORD, SECRET, usePortal } from './support/portal.js';
import { completeDraft, submittedProject, type TestProject } from './support/projects.js';
import { scratchDatabase, scratchFolder } from './support/scratch.js';

const portal = usePortal();
const archive = path.join(scratchFolder(), 'copia.zip');
const markFile = path.join(portal.filesFolder, OWNER_MARK);

let project: TestProject;
let held: { cookie: string; token: string; code: string; link: string | null };

/** A database of its own, on the live portal's folder. */
async function besideIt(): Promise<Settings> {
  const settings = await freshSettings({
    DATABASE_URL: await scratchDatabase(),
    SECRET_KEY: SECRET,
  });
  fs.symlinkSync(portal.filesFolder, path.join(settings.DATA_DIR, 'files'));
  return settings;
}

async function run(settings: Settings, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runHere(settings, ...args);
  expect([code, stderr]).toEqual([0, '']);
  return stdout;
}

async function on<Result>(
  { DATABASE_URL }: Settings,
  work: (database: DataSource) => Promise<Result>,
) {
  const database = await connect(DATABASE_URL, ENTITIES);
  return work(database).finally(() => database.destroy());
}

const owns = (settings: Settings) => on(settings, (database) => claimStore(database, portal.files));

beforeAll(async () => {
  const { administrador } = portal;
  project = await submittedProject(portal);
  const input = { name: 'ERP', role: 'administrador', readOnly: true, expiresOn: '2026-04-01' };
  const { token } = await bodyOf(
    administrador.post('/api/user/tokens').send({ ...input, currentPassword: PASSWORD }),
  );
  const { headers } = await portal.login(administrador.username);
  held = {
    token,
    cookie: headers['set-cookie'][0].split(';')[0],
    code: (await bodyOf(createCode(administrador))).code,
    link: tokenOf((await bodyOf(invite(administrador, newcomer()))).url),
  };
  // The restored portal runs on the real clock, by which none of them may simply have expired.
  for (const table of ['sign_in', 'api_token', 'registration_code', 'access_link'])
    await portal.database.query(`UPDATE ${table} SET expires_at = '2100-01-01'`);
  await portal.database.query(`UPDATE sign_in SET last_active_at = '2100-01-01'`);
  await portal.database.query(`UPDATE convocatoria SET opens_at = '2020-01-01'`);
  await writeSettings(portal.database.manager, { keyFingerprint: portal.keys.fingerprint });
  await backUp(portal.database, portal.files, archive);
});

it('ends what may have been revoked, holds the mail, skips numbers, and leaves an unmarked store to its portal', async () => {
  await completeDraft(portal);
  const settings = await besideIt();
  expect(await run(settings, 'restore', archive)).toMatch(
    /Correo retenido[^]*sigue en el n\.º[^]*de otro portal/,
  );
  const restored = await startPortal(settings);
  expect([restored.stdout.includes('de otro portal'), fs.existsSync(markFile)]).toEqual([
    true,
    false,
  ]);

  const stranger = supertest(`http://127.0.0.1:${settings.PORT}`);
  await expectRefusal(stranger.get('/api/user').set('Cookie', held.cookie), 401, 'unauthenticated');
  await expectRefusal(
    stranger.get('/api/user').auth(held.token, { type: 'bearer' }),
    401,
    'invalid_token',
  );
  await expectRefusal(
    stranger.post('/api/verify-code').send({ code: held.code }),
    404,
    'invalid_code',
  );
  await expectRefusal(
    stranger.get('/api/invitation').query({ token: held.link }),
    404,
    'invalid_link',
  );

  const browser = browserOn(settings);
  await bodyOf(
    browser
      .post('/api/login')
      .send({ username: portal.administrador.username, password: PASSWORD }),
  );
  expect((await bodyOf(browser.get('/api/mail/state'))).held).toBeGreaterThan(1);
  expect(JSON.stringify(await bodyOf(browser.get('/api/notices')))).toContain('Se ha restaurado');
  const skips = (await bodyOf(browser.get('/api/rbac/audit?action=convocatoria.skip-numbers')))
    .items;
  expect(skips).toHaveLength(1);
  const [latest] = (await bodyOf(browser.get(project.convocatoria.url))).history;
  expect(latest.note).toBe(skips[0].note);
  await restored.stop();
  const [{ last }] = await on(settings, (database) =>
    database.query('SELECT last_number AS last FROM registry_counter WHERE convocatoria_id = $1', [
      project.convocatoria.id,
    ]),
  );
  expect(last).toBeGreaterThanOrEqual(2000);

  expect([await owns(settings), await claimStore(portal.database, portal.files)]).toEqual([
    false,
    true,
  ]);
});

it('takes a store over only when told to, with the restore or after it', async () => {
  const [first, second] = [await besideIt(), await besideIt()];
  expect(await run(first, 'restore', archive, '--exact', '--take-store')).not.toContain(
    'otro portal',
  );
  expect([await owns(first), await claimStore(portal.database, portal.files)]).toEqual([
    true,
    false,
  ]);

  await run(second, 'restore', archive, '--exact');
  expect(await owns(second)).toBe(false);
  await run(second, 'take-store');
  expect([await owns(second), await owns(first)]).toEqual([true, false]);
});

it('keeps a new portal, or an old dump of this one, from adopting an unmarked store', async () => {
  fs.rmSync(markFile);
  const fresh = await openDatabase(await scratchDatabase(), ENTITIES);
  expect(await claimStore(fresh, portal.files).finally(() => fresh.destroy())).toBe(false);

  // As a dump of this portal would find it: with a file that came long after its last act.
  await portal.database.query('UPDATE red_fp_instance.store SET is_guest = false');
  const later = path.join(portal.filesFolder, 'e'.repeat(32));
  fs.writeFileSync(later, '');
  fs.utimesSync(later, new Date('2026-03-03'), new Date('2026-03-03'));
  expect([await claimStore(portal.database, portal.files), fs.existsSync(markFile)]).toEqual([
    false,
    false,
  ]);
});

import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from '@jest/globals';
import { DailyBackup } from '#backup/daily/daily-backup.service';
import { FolderStore } from '#platform/storage/folder-store';
import { writeSettings } from '#settings/write-settings';
import { runHere } from './support/command-line.js';
import { storageKeyOf } from './support/file-jobs.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { freshSettings } from './support/portal-process.js';
import { SECRET, usePortal } from './support/portal.js';
import { type CompleteProject, submittedProject } from './support/projects.js';
import { PDF } from './support/samples.js';
import { scratchDatabase, scratchFolder } from './support/scratch.js';

const PASSPHRASE = 'una frase de paso larga';
const DATA_DIR = scratchFolder();
const BACKUP_DIR = path.join(scratchFolder(), 'copias');
const portal = usePortal({
  environment: { DATA_DIR, BACKUP_DIR, BACKUP_PASSPHRASE: PASSPHRASE },
  store: async () => new FolderStore(path.join(DATA_DIR, 'files')),
});

const state = () => bodyOf(portal.administrador.get('/api/backups'));
const tasks = async () =>
  JSON.stringify(await bodyOf(portal.administrador.get('/api/dashboard/tasks')));
const failures = () => noticesOf(portal.administrador, 'La copia de seguridad ha fallado');

async function runAt(instant: string) {
  await portal.travelTo(instant);
  await portal.app.get(DailyBackup).runIfDue();
  return state();
}

let project: CompleteProject;

it('complains once a day of a folder that it cannot use, and tries again each hour', async () => {
  await writeSettings(portal.database.manager, { keyFingerprint: portal.keys.fingerprint });
  project = await submittedProject(portal);
  expect(await tasks()).toContain('Todavía no hay ninguna copia buena');
  fs.writeFileSync(BACKUP_DIR, 'No es una carpeta.');
  await runAt('2026-03-02T10:00:00Z');
  expect((await runAt('2026-03-02T11:00:00Z')).problem).toContain('ha fallado');
  expect(await failures()).toHaveLength(1);
  fs.rmSync(BACKUP_DIR);
  expect((await runAt('2026-03-02T11:59:00Z')).copies).toEqual([]);
});

it('makes one copy a day, encrypted, which restores only with its passphrase', async () => {
  const made = await runAt('2026-03-02T12:00:00Z');
  expect(made).toMatchObject({ lastGoodAt: '2026-03-02T12:00:00.000Z', problem: null });
  expect(await tasks()).not.toContain('copia');
  expect((await runAt('2026-03-03T02:59:00Z')).copies).toHaveLength(1);

  const file = path.join(BACKUP_DIR, made.copies[0].name);
  expect(fs.readFileSync(file, 'latin1')).toMatch(/^age-encryption\.org\/v1\n-> scrypt /);
  const target = await freshSettings({ DATABASE_URL: await scratchDatabase(), SECRET_KEY: SECRET });
  const restore = (BACKUP_PASSPHRASE = '') =>
    runHere({ ...target, BACKUP_PASSPHRASE }, 'restore', file);
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringContaining('cifrada') });
  expect((await restore('otra frase de paso')).stderr).toContain('no abre la copia');
  expect(await restore(PASSPHRASE)).toMatchObject({ code: 0, stderr: '' });
  const key = await storageKeyOf(portal, project.fileId);
  expect(fs.readFileSync(path.join(target.DATA_DIR, 'files', key))).toEqual(PDF);
});

it('does not call a copy good when a file is missing, and keeps the one that has it', async () => {
  await portal.travelTo('2026-03-02T15:00:00Z');
  fs.rmSync(path.join(DATA_DIR, 'files', await storageKeyOf(portal, project.fileId)));
  // The minute's check finds nothing due, and must not swallow the button.
  void portal.app.get(DailyBackup).runIfDue();
  const start = () => bodyOf(portal.administrador.post('/api/backups'));
  expect(await Promise.all([start(), start()])).toMatchObject([{ isRunning: true }, {}]);
  // With a run under way, this only waits for it.
  await portal.app.get(DailyBackup).runIfDue();
  expect(await state()).toMatchObject({
    isRunning: false,
    lastGoodAt: '2026-03-02T12:00:00.000Z',
    problem: expect.stringContaining('1 archivo que falta'),
    copies: [{ isWhole: false }, { isWhole: true }],
  });
});

it('makes none, and asks for none, with no folder', async () => {
  portal.settings.BACKUP_DIR = undefined;
  await portal.restart();
  portal.administrador = await portal.signIn(portal.administrador.username);
  expect(await tasks()).not.toContain('copia');
  await expectRefusal(portal.administrador.post('/api/backups'), 404, 'not_found');
});

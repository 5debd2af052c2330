// What a release stored must open whole today. `npm run capture-release` made the backup.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { beforeAll, beforeEach, expect, it } from '@jest/globals';
import supertest from 'supertest';
import { Archive } from '#backup/archive';
import { tableEntry } from '#backup/manifest';
import { copyOut, PORTABLE_TEXT } from '#backup/tables';
import { DeadlineJob } from '#work/deadline-job';
import { appCode } from './support/accounts.js';
import { tasksOf } from './support/deadlines.js';
import { bytesOf, textOf } from './support/downloads.js';
import { executionOf, TODAY } from './support/execution.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { Command, freshSettings } from './support/portal-process.js';
import { SECRET, type TestPortal, usePortal } from './support/portal.js';
import type { TestProject } from './support/projects.js';
import { justify } from './support/resolution.js';

const inRelease = (name: string) =>
  fileURLToPath(new URL(`./releases/format-1/${name}`, import.meta.url));
const USE = JSON.parse(fs.readFileSync(inRelease('use.json'), 'utf8'));
const PASSWORD = 'demo-red-fp';

/** Columns that a migration corrects on purpose, each with a test of its own. */
const CORRECTED: Record<string, string[]> = {
  project: ['requested_amount'],
  // Its test is released-sessions.spec.ts.
  session: ['sess'],
};

type Rows = Record<string, string>[];

let archive: Archive;
/** Each table as the release stored it, and as it was just after restoring. */
const stored: Record<string, Rows> = {};
const restored: Record<string, Rows> = {};
let verified: { code: number | null; printed: string };

function rowsOf(columns: string[], copied: string): Rows {
  const lines = copied.split('\n').slice(0, -1).sort();
  return lines.map((line) =>
    Object.fromEntries(line.split('\t').map((value, index) => [columns[index], value])),
  );
}

async function restoreRelease({ databaseUrl, filesFolder, clock }: TestPortal) {
  archive = await Archive.open(inRelease('backup.zip'));
  const settings = await freshSettings({ DATABASE_URL: databaseUrl, SECRET_KEY: SECRET });
  fs.mkdirSync(path.join(settings.DATA_DIR, 'demo'));
  fs.symlinkSync(filesFolder, path.join(settings.DATA_DIR, 'demo/files'));
  const run = async (...args: string[]) => {
    const command = new Command([...args, '--demo'], settings);
    return { code: await command.exitCode, printed: command.stdout + command.stderr };
  };
  expect(await run('restore', inRelease('backup.zip'), '--exact')).toMatchObject({ code: 0 });
  verified = await run('verify');
  clock.set(new Date(archive.manifest.createdAt));
}

const portal = usePortal({ demo: true, empty: true, prepare: restoreRelease });
const signIn = (username: string) => portal.signIn(username, PASSWORD);
let staff: Person;

beforeAll(async () => {
  await portal.database.transaction(async (tx) => {
    await tx.query(PORTABLE_TEXT);
    for (const table of archive.manifest.tables) {
      const { name, columns } = table;
      stored[name] = rowsOf(columns, await text(await archive.read(tableEntry(name))));
      await copyOut(
        tx,
        table,
        async (rows) => (restored[name] = rowsOf(columns, await text(rows))),
      );
    }
  });
  archive.close();
  staff = await signIn('administrador');
});

beforeEach(() => portal.travelTo(archive.manifest.createdAt));

it('keeps every row of every table as it was', () => {
  const asText = (name: string, rows: Rows) =>
    rows.map((row) =>
      JSON.stringify(row, (column, value) => (CORRECTED[name]?.includes(column) ? null : value)),
    );
  expect(stored.project_version.length).toBeGreaterThan(50);
  for (const name of Object.keys(stored)) {
    const kept = new Set(asText(name, restored[name]));
    const lost = asText(name, stored[name]).filter((row) => !kept.has(row));
    expect({ name, lost }).toEqual({ name, lost: [] });
  }
});

it('offers on the login page only the sample accounts that the release made', async () => {
  const accounts = await bodyOf(portal.anonymous().get('/api/demo/accounts'));
  const offered = accounts.map(({ username }) => username);
  expect(offered).toContain('multirol');
  expect(offered).not.toContain('direccion');
  expect(offered).not.toContain('comision');
});

it('finds every digest, seal and file in order', async () => {
  expect(verified).toMatchObject({ code: 0 });
  let checked = 0;
  for (const { id } of stored.convocatoria) {
    const integrity = await bodyOf(staff.get(`/api/convocatorias/${id}/integrity`));
    expect(
      integrity.findings.filter(({ kind }) => ['seal', 'total', 'history'].includes(kind)),
    ).toEqual([]);
    checked += integrity.checked;
  }
  expect(checked).toBe(stored.evaluation.filter(({ status }) => status === 'enviada').length);
});

it('serves every submitted attachment and every document of a call, byte for byte', async () => {
  const urls = new Map([
    ...stored.project_version.flatMap(({ project_id, file_ids }) =>
      (file_ids.match(/\d+/g) ?? []).map((id) => [id, `proyectos/${project_id}`] as const),
    ),
    ...stored.call_file.map(
      (row) => [row.file_id, `convocatorias/${row.convocatoria_id}`] as const,
    ),
  ]);
  expect(urls.size).toBeGreaterThan(50);
  for (const [fileId, owner] of urls) {
    const bytes = await bytesOf(staff.get(`/api/${owner}/files/${fileId}`));
    const { sha256 } = stored.stored_file.find(({ id }) => id === fileId)!;
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(sha256);
  }
});

it('verifies every receipt, list, filing and certificate with its digest', async () => {
  const { project_version, published_list, filing, certificate } = stored;
  for (const row of [...project_version, ...published_list, ...filing, ...certificate]) {
    const code = row.receipt_code ?? row.verification_code;
    const document = await bodyOf(portal.anonymous().get(`/api/documents/${code}`));
    expect(document.digest).toBe(row.digest);
  }
});

it('draws the lists, filings, certificates and receipts with their codes', async () => {
  const versions = stored.project_version.filter(
    ({ cause, project_id }) => cause === 'subsanacion' || Number(project_id) % 10 === 0,
  );
  const documents = [
    ...stored.published_list.map((row) => [
      `convocatorias/${row.convocatoria_id}/lists/${row.number}/pdf`,
      row.verification_code,
    ]),
    ...stored.filing.map((row) => [
      `proyectos/${row.project_id}/filings/${row.id}`,
      row.verification_code,
    ]),
    ...stored.certificate.map((row) => [`certificates/${row.id}`, row.verification_code]),
    ...versions.map((row) => [
      `proyectos/${row.project_id}/receipt?version=${row.number}`,
      row.receipt_code,
    ]),
  ];
  for (const [url, code] of documents)
    expect((await textOf(staff.get(`/api/${url}`))).replaceAll(' ', '')).toContain(code);
});

it('keeps the unsent edits and the open subsanación', async () => {
  const teacher = await signIn('presentador');
  const { workingCopy } = await bodyOf(teacher.get(`/api/proyectos/${USE.draft.id}`));
  expect(workingCopy.content.title).toBe(USE.draft.title);
  expect(await bodyOf(staff.get(`/api/subsanation-requests/${USE.openRequestId}`))).toMatchObject({
    status: 'pendiente',
    items: [{ message: 'Concreta el título.' }],
  });
});

it('says again what a reformulated project asked for, and changes no other amount', async () => {
  const { id, requested, awarded } = USE.reformulated;
  const amounts = (rows: Rows) => new Map(rows.map((row) => [row.id, row.requested_amount]));
  expect(amounts(stored.project).get(String(id))).toBe('250000');
  expect(amounts(restored.project)).toEqual(
    amounts(stored.project).set(String(id), String(requested)),
  );
  expect((await bodyOf(staff.get(`/api/proyectos/${id}/result`))).award.amount).toBe(awarded);
});

it('keeps the second factor, the AI key and the token', async () => {
  await expectRefusal(portal.login('presentador2', PASSWORD), 401, 'totp_required');
  await bodyOf(portal.login('presentador2', PASSWORD, appCode(portal, USE.secondFactor.secret, 1)));
  await bodyOf(portal.login('presentador2', PASSWORD, USE.secondFactor.recoveryCode));

  const teacher = await signIn('presentador');
  await bodyOf(teacher.post('/api/gara/connection-test').send({ provider: 'openai' }));
  expect(portal.ai.received[0].key).toBe(USE.aiKey);

  await bodyOf(supertest(portal.url).get('/api/proyectos').auth(USE.token, { type: 'bearer' }));
});

it('sends no reminder again, and leaves the waiting mail waiting', async () => {
  const count = async (rows: string) =>
    (await portal.database.query(`SELECT count(*)::integer FROM ${rows}`))[0].count;
  expect(stored.reminder.length).toBeGreaterThan(10);
  await portal.app.get(DeadlineJob).runNow();
  expect(await count('reminder')).toBe(stored.reminder.length);
  expect(await count('notice')).toBe(stored.notice.length);
  expect(await count(`mail WHERE status = 'queued'`)).toBe(stored.mail.length);
});

it('opens the final reports as they were, and takes its awards on to be justified, paid and certified', async () => {
  const statusOf = (status: string) =>
    stored.project
      .filter((row) => row.status === status)
      .map(({ id }) => ({ id: Number(id), url: `/api/proyectos/${id}` }));
  for (const { project_id, answers } of stored.filing.filter(
    ({ kind }) => kind === 'justificacion',
  )) {
    const { report } = await bodyOf(staff.get(`/api/proyectos/${project_id}/justification`));
    expect(report.content.answers).toEqual(JSON.parse(answers));
  }
  const [closed] = statusOf('cerrado');
  const { money } = await bodyOf(staff.get(`${closed.url}/execution`));
  expect([money.followsPayments, String(money.sums.justified)]).toEqual([
    false,
    stored.award.find((row) => row.project_id === String(closed.id))!.approved_amount,
  ]);
  expect(await bodyOf(staff.get(`${closed.url}/certificates`))).toMatchObject({
    uncertified: [],
    needConfirming: false,
  });
  await bodyOf(staff.post(`${statusOf('justificado')[0].url}/justification/approve`));

  const owner = await signIn('presentador');
  const [{ subjectId }] = await tasksOf(owner, 'justify_award');
  const project = { owner, url: `/api/proyectos/${subjectId}` } as TestProject;
  const [{ centerId, awarded }] = (await executionOf(project)).money.lines;
  await bodyOf(
    staff
      .post(`${project.url}/payments`)
      .send({ centerId, kind: 'pago', amount: awarded, day: TODAY }),
  );
  await justify(project, 1000);
  const { certificates } = await bodyOf(staff.post(`${project.url}/justification/approve`));
  expect(certificates).toMatchObject([
    { firstDay: expect.any(String) },
    { lastDay: expect.any(String) },
  ]);
  expect((await executionOf(project)).money.sums).toMatchObject({
    justified: 100_000,
    toRefund: awarded - 100_000,
  });
});

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import pg from 'pg';
import supertest from 'supertest';
import { Archive, startsAsArchive, writeArchive } from '#backup/archive';
import { backUp } from '#backup/back-up';
import { restore } from '#backup/restore';
import { FileCollector } from '#files/file-collector';
import { ENTITIES } from '#model/entities';
import { PrivateCluster } from '#platform/cluster/private-cluster';
import { connect, openDatabase } from '#platform/database/open-database';
import { MIGRATIONS } from '#platform/migrations/index';
import { OWNER_MARK } from '#platform/storage/file-store';
import { FolderStore } from '#platform/storage/folder-store';
import { runHere } from './support/command-line.js';
import { bodyOf } from './support/http.js';
import { Command, freshSettings, type Settings } from './support/portal-process.js';
import { SECRET, usePortal } from './support/portal.js';
import { PDF } from './support/samples.js';
import { emptyDatabase, scratchDatabase, scratchFolder } from './support/scratch.js';

const portal = usePortal({ sample: true });

const newFile = () => path.join(scratchFolder(), 'copia.zip');
const archive = newFile();
const signIn = (username: string) => portal.signIn(username, 'demo-red-fp');

async function run(settings: Settings, ...args: string[]) {
  const { code, stdout, stderr } = await runHere(settings, ...args, '--demo');
  return { code, printed: stdout + stderr };
}

/** The compiled command, in a process of its own. */
async function launch(settings: Settings, ...args: string[]) {
  const command = new Command([...args, '--demo'], settings);
  return { code: await command.exitCode, printed: command.stdout + command.stderr };
}

async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** Every row, sequence, constraint, index and trigger. */
async function databaseAt(url: string) {
  const { rows: tables } = await query(
    url,
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
  );
  const selects = {
    ...Object.fromEntries(
      tables.map(({ tablename }) => [tablename, `SELECT row::text FROM "${tablename}" row`]),
    ),
    sequences: `SELECT sequencename || coalesce(last_value, 0) FROM pg_sequences WHERE schemaname = 'public'`,
    keys: `SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace`,
    indexes: `SELECT indexname FROM pg_indexes WHERE schemaname = 'public' AND tablename <> 'migration'`,
    triggers: `SELECT tgrelid::regclass || tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal`,
  };
  const [, ...results] = (await query(
    url,
    [`SET TimeZone = 'UTC'`, ...Object.values(selects)].join(';'),
  )) as any;
  return Object.fromEntries(
    Object.keys(selects).map((name, index) => [
      name,
      results[index].rows.flatMap(Object.values).sort(),
    ]),
  );
}

function filesIn(folder: string) {
  const digestOf = (key: string) =>
    createHash('sha256')
      .update(fs.readFileSync(path.join(folder, key)))
      .digest('hex');
  const keys = fs.readdirSync(folder).filter((key) => key !== OWNER_MARK);
  return Object.fromEntries(keys.map((key) => [key, digestOf(key)]));
}

const filesFolderOf = ({ DATA_DIR }: Settings) => path.join(DATA_DIR, 'demo/files');
const elsewhere = async (changes = {}) =>
  freshSettings({ DATABASE_URL: await scratchDatabase(), SECRET_KEY: SECRET, ...changes });

let original: { database: Record<string, string[]>; files: object };

beforeAll(async () => {
  const person = await signIn('presentador');
  await bodyOf(person.post('/api/user/settings').send({ geminiApiKey: 'una-clave' }));
  await bodyOf(
    person.post('/api/proyectos').send({ projectTypeId: 3, title: 'Tabulador\t \\N \\. «ñ» 🙂' }),
  );
  const source = await freshSettings({ DATABASE_URL: portal.databaseUrl, SECRET_KEY: SECRET });
  fs.mkdirSync(path.join(source.DATA_DIR, 'demo'));
  fs.symlinkSync(portal.filesFolder, filesFolderOf(source));
  expect(await launch(source, 'backup', archive)).toEqual({
    code: 0,
    printed: expect.stringMatching(/^Copia guardada.*\n.*SECRET_KEY/),
  });
  original = { database: await databaseAt(portal.databaseUrl), files: filesIn(portal.filesFolder) };
});

it('restores the running sample portal on PostgreSQL 18, with every table and file equal, and serves it', async () => {
  const settings = await freshSettings({ SECRET_KEY: SECRET, POSTGRES_BIN: scratchFolder() });
  expect(await launch(settings, 'restore', archive, '--exact')).toEqual({
    code: 0,
    printed: expect.stringContaining('Restaurada'),
  });
  const folder = path.join(settings.DATA_DIR, 'demo');
  expect(fs.readFileSync(path.join(folder, 'postgres/PG_VERSION'), 'utf8')).toBe('18\n');
  const cluster = await PrivateCluster.open(folder);
  const database = await databaseAt(cluster.url).finally(() => cluster.close());
  expect(database.project.length).toBeGreaterThan(50);
  expect({ database, files: filesIn(filesFolderOf(settings)) }).toEqual(original);

  const restored = await new Command(['start', '--demo'], settings).serving();
  const browser = supertest.agent(`http://127.0.0.1:${settings.PORT}`);
  await bodyOf(
    browser.post('/api/login').send({ username: 'presentador', password: 'demo-red-fp' }),
  );
  expect((await bodyOf(browser.get('/api/gara/status'))).inUse.provider).toBe('gemini');
  expect(await restored.stop()).toBe(0);
});

it('needs no superuser, refuses a second time, and then verify finds what is tampered with', async () => {
  const settings = await elsewhere({ DATABASE_URL: await emptyDatabase() });
  expect((await run(settings, 'restore', archive, '--exact')).code).toBe(0);
  expect(await run(settings, 'restore', archive)).toEqual({
    code: 1,
    printed: expect.stringContaining('ya tiene datos'),
  });
  expect(await databaseAt(settings.DATABASE_URL)).toEqual(original.database);
  expect((await launch({ ...settings, SECRET_KEY: '' }, 'start')).printed).toContain(
    'SECRET_KEY no es',
  );
  expect(fs.readdirSync(path.join(settings.DATA_DIR, 'demo'))).toEqual(['files']);
  expect(await run(settings, 'verify')).toEqual({
    code: 0,
    printed: expect.stringMatching(/sellos de evaluaciones, [1-9][^]*Todo está en orden/),
  });

  const [lost, altered] = Object.keys(original.files).map((key) =>
    path.join(filesFolderOf(settings), key),
  );
  fs.rmSync(lost);
  fs.appendFileSync(altered, ' ');
  await query(
    settings.DATABASE_URL,
    `UPDATE evaluation SET scores = scores || '{"diseno": 1}' WHERE id = (SELECT min(id) FROM evaluation WHERE status = 'enviada');
     UPDATE evaluation SET total = total + 1 WHERE id = (SELECT max(id) FROM evaluation WHERE status = 'enviada');
     ALTER TABLE project_version DISABLE TRIGGER immutable; UPDATE project_version SET title = 'Otro' WHERE id = 1`,
  );
  const { code, printed } = await run(settings, 'verify');
  expect(code).toBe(1);
  for (const words of [
    'Falta:',
    'Alterado:',
    'con su sello',
    'con su total',
    'con su justificante',
    'Fallos encontrados: 5',
  ])
    expect(printed).toContain(words);

  const partial = newFile();
  expect(await run(settings, 'backup', partial)).toEqual({
    code: 1,
    printed: expect.stringMatching(/Copia guardada[^]*ya estaban mal/),
  });
  expect(await run(settings, 'verify', partial)).toEqual({
    code: 1,
    printed: expect.stringMatching(/está entera[^]*Alterado/),
  });
});

it('does not restore under a portal that is running', async () => {
  const settings = await elsewhere();
  const running = await connect(settings.DATABASE_URL, ENTITIES);
  // An open transaction keeps the pool from closing the connection as idle.
  const refused = await running
    .transaction(() => launch(settings, 'restore', archive))
    .finally(() => running.destroy());
  expect(refused).toEqual({ code: 1, printed: expect.stringContaining('detenlo antes') });
});

it('asks for the secret, and does without it only when told to', async () => {
  const settings = await elsewhere({ SECRET_KEY: '' });
  for (const SECRET_KEY of ['', 'another secret altogether'])
    expect(await run({ ...settings, SECRET_KEY }, 'restore', archive)).toEqual({
      code: 1,
      printed: expect.stringContaining(SECRET_KEY ? 'no es la de esta copia' : 'Falta la clave'),
    });
  expect((await run(settings, 'restore', archive, '--new-secret')).code).toBe(0);
  expect((await run(settings, 'verify')).code).toBe(0);
  const { project_version, user_settings, sign_in } = await databaseAt(settings.DATABASE_URL);
  expect([project_version, sign_in]).toEqual([original.database.project_version, []]);
  expect(user_settings).toEqual([expect.stringMatching(/,,,,\)$/)]);
});

describe('an archive', () => {
  const write = (bytes: Buffer) => {
    const file = newFile();
    fs.writeFileSync(file, bytes);
    return file;
  };

  it('with any byte changed, cut short or of another kind is refused', async () => {
    const bytes = fs.readFileSync(archive);
    const places = [0, 12, 35, 5000, bytes.length >> 1, bytes.length - 70, bytes.length - 1];
    const flipped = places.map((place) =>
      Buffer.from(bytes).fill(bytes[place] ^ 1, place, place + 1),
    );
    for (const broken of [...flipped, bytes.subarray(0, -100), Buffer.alloc(0), PDF])
      await expect(Archive.open(write(broken))).rejects.toThrow('dañado');
    const settings = await freshSettings({ SECRET_KEY: SECRET });
    expect(await run(settings, 'restore', write(flipped[4]))).toEqual({
      code: 1,
      printed: expect.stringMatching(/^El archivo está dañado.*\n$/),
    });
    expect(fs.readdirSync(settings.DATA_DIR)).toEqual([]);
  });

  async function load(file: string, url: string) {
    const [database, opened] = [await connect(url, ENTITIES), await Archive.open(file)];
    await restore(database, new FolderStore(scratchFolder()), opened, portal.keys).finally(() => {
      opened.close();
      return database.destroy();
    });
  }

  it('of a newer portal is refused, and one that fails midway leaves the portal as it was', async () => {
    const opened = await Archive.open(archive);
    opened.close();
    const url = await scratchDatabase();
    const before = await databaseAt(url);
    const faults = [
      [{ version: 2 }, 'más reciente'],
      [{ migrations: ['AddSomething1'] }, 'más reciente'],
      [{ files: [{ key: '../secret-key' }] }, 'dañado'],
      [{ files: [] }, 'dañado'],
    ] as const;
    for (const [changes, words] of faults) {
      const file = newFile();
      await writeArchive(file, async () => ({ ...opened.manifest, ...changes }) as any);
      await expect(load(file, url)).rejects.toThrow(words);
    }
    expect(await databaseAt(url)).toEqual(before);
  });

  it('of an older schema is brought up to date', async () => {
    const later = MIGRATIONS.splice(-2);
    const old = await openDatabase(await emptyDatabase(), ENTITIES).finally(() =>
      MIGRATIONS.push(...later),
    );
    await old.query(
      `INSERT INTO setting VALUES ('title', '"Red antigua"'), ('keyFingerprint', '"${portal.keys.fingerprint}"')`,
    );
    const [file, url] = [newFile(), await scratchDatabase()];
    await backUp(old, portal.files, file).finally(() => old.destroy());
    await load(file, url);
    const { migration, setting } = await databaseAt(url);
    expect([migration.length, setting.join()]).toEqual([
      MIGRATIONS.length,
      expect.stringContaining('Red antigua'),
    ]);
  });

  it('is one moment of a portal in use, whose files the collector leaves meanwhile', async () => {
    const owner = await signIn('presentador');
    const { id } = await bodyOf(owner.post('/api/proyectos').send({ projectTypeId: 3 }));
    await bodyOf(owner.post(`/api/proyectos/${id}/files`).attach('file', PDF, 'última.pdf'));
    let meddled = false;
    const busyStore = Object.create(portal.files);
    busyStore.read = async (key: string) => {
      if (!meddled) {
        meddled = true;
        await bodyOf(owner.delete(`/api/proyectos/${id}`));
        portal.clock.set(new Date('2100-01-01'));
        await portal.app.get(FileCollector).collect();
      }
      return portal.files.read(key);
    };
    const [file, url] = [newFile(), await scratchDatabase()];
    expect((await backUp(portal.database, busyStore, file)).faults).toEqual([]);
    await load(file, url);
    expect((await query(url, `SELECT FROM attachment WHERE project_id = ${id}`)).rowCount).toBe(1);
  });
});

it('says why it cannot back up, and leaves nothing behind', async () => {
  const nowhere = await freshSettings();
  expect(await run(nowhere, 'backup', newFile())).toEqual({
    code: 1,
    printed: expect.stringContaining('No hay ningún portal'),
  });
  const notes = path.join(scratchFolder(), 'notas.txt');
  fs.writeFileSync(notes, 'No me pises');
  const settings = await elsewhere();
  const targets = {
    [notes]: 'no es una copia',
    [path.dirname(notes)]: 'es una carpeta',
    [`${notes}.d/a.zip`]: 'no existe',
  };
  for (const [target, words] of Object.entries(targets))
    expect(await run(settings, 'backup', target)).toEqual({
      code: 1,
      printed: expect.stringContaining(words),
    });
  expect([fs.readFileSync(notes, 'utf8'), await startsAsArchive(archive)]).toEqual([
    'No me pises',
    true,
  ]);

  const folder = scratchFolder();
  const stop = new AbortController();
  const interrupted = Object.assign(Object.create(portal.files), {
    read: (key: string) => (stop.abort(), portal.files.read(key)),
  });
  await expect(
    backUp(portal.database, interrupted, path.join(folder, 'copia.zip'), { signal: stop.signal }),
  ).rejects.toThrow();
  const failing = Object.assign(Object.create(portal.files), {
    read: () => Promise.reject(new Error('down')),
  });
  await expect(backUp(portal.database, failing, path.join(folder, 'copia.zip'))).rejects.toThrow(
    'down',
  );
  expect([...fs.readdirSync(folder), ...fs.readdirSync(nowhere.DATA_DIR)]).toEqual([]);
});

it('refuses a database newer than itself', async () => {
  const settings = await elsewhere();
  await query(
    settings.DATABASE_URL,
    `INSERT INTO migration (timestamp, name) VALUES (9999999999999, 'AddSomething9999999999999')`,
  );
  expect(await launch(settings, 'start')).toEqual({
    code: 1,
    printed: 'La base de datos es de una versión más reciente del portal.\n',
  });
});

import type { DataSource, EntityManager } from 'typeorm';
import { readSettings } from '#model/settings/settings';
import { fileJobIs } from '#model/status-sql';
import { lockShared } from '#platform/database/locks';
import { StartupError } from '#platform/startup-error';
import type { FileStore } from '#platform/storage/file-store';
import type { ZipWriter } from '#platform/zip/zip-writer';
import { writeArchive } from './archive.js';
import { FILES_FOLDER, FORMAT, FORMAT_VERSION, type Manifest, tableEntry } from './manifest.js';
import { copyOut, PORTABLE_TEXT, tablesOf } from './tables.js';

interface NamedFile {
  key: string;
  /** It is null for a job's ZIP, which may expire meanwhile and can be made again. */
  sha256: string | null;
  name: string;
}

/** Copies the database as it is, without migrating it. */
export function backUp(
  database: DataSource,
  store: FileStore,
  file: string,
  { signal, passphrase }: { signal?: AbortSignal; passphrase?: string } = {},
): Promise<Manifest> {
  // Taken before the snapshot, so that every file that it names outlasts the copy.
  return database.transaction(async (lock) => {
    await lock.query(PORTABLE_TEXT);
    await lockShared(lock, 'fileCollector');
    await lockShared(lock, 'backup');
    const fill = async (zip: ZipWriter): Promise<Manifest> => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => zip.abort(new Error('se ha interrumpido')));
      const faults: string[] = [];
      const { named, ...snapshot } = await database.transaction('REPEATABLE READ', (tx) =>
        copyDatabase(tx, zip),
      );
      const files: Manifest['files'] = [];
      for (const { key, sha256, name } of named) {
        const content = await store.read(key);
        const copied = content && (await zip.add(FILES_FOLDER + key, content));
        if (copied) files.push({ key, ...copied });
        if (sha256 && copied?.sha256 !== sha256)
          faults.push(`${copied ? 'Alterado' : 'Falta'}: ${key} («${name}»)`);
      }
      return { ...snapshot, files, faults };
    };
    return writeArchive(file, fill, passphrase);
  });
}

async function copyDatabase(
  tx: EntityManager,
  zip: ZipWriter,
): Promise<Omit<Manifest, 'files' | 'faults'> & { named: NamedFile[] }> {
  await tx.query(PORTABLE_TEXT);
  const found = await tablesOf(tx);
  if (!found.some(({ name }) => name === 'setting'))
    throw new StartupError('Esa base de datos no tiene ningún portal que copiar.');
  const { keyFingerprint, sampleData } = await readSettings(tx);
  const [{ postgres, now }] = await tx.query<[{ postgres: string; now: Date }]>(
    `SELECT current_setting('server_version') AS postgres, now()`,
  );
  const migrations = await tx.query<{ name: string }[]>('SELECT name FROM migration ORDER BY id');
  const tables: Manifest['tables'] = [];
  for (const table of found) {
    const rows = await copyOut(tx, table, (text) => zip.add(tableEntry(table.name), text));
    tables.push({ ...table, rows });
  }
  // Sequences have no snapshot. Read last, they are at or past every id in the copy.
  const sequences = await tx.query<{ name: string; value: number | null }[]>(
    'SELECT sequencename AS name, last_value AS value FROM pg_sequences WHERE schemaname = current_schema()',
  );
  const jobs = found.some(({ name }) => name === 'file_job')
    ? `UNION ALL SELECT storage_key, NULL, '' FROM file_job WHERE ${fileJobIs('done')}`
    : '';
  return {
    ...{ format: FORMAT, version: FORMAT_VERSION, createdAt: now.toISOString(), postgres },
    ...{ keyFingerprint, tables, demo: sampleData !== 'none' },
    migrations: migrations.map(({ name }) => name),
    sequences: Object.fromEntries(sequences.map(({ name, value }) => [name, value])),
    named: await tx.query(`SELECT storage_key AS key, sha256, name FROM stored_file ${jobs}`),
  };
}

import type { DataSource, EntityManager, QueryRunner } from 'typeorm';
import { claimStore, takeStore } from '#files/store-owner';
import { isOurKey } from '#files/stored-keys';
import { lockExclusive } from '#platform/database/locks';
import { migrateWithin, othersConnected } from '#platform/database/open-database';
import type { Keys } from '#platform/keys/keys';
import { MIGRATIONS } from '#platform/migrations/index';
import { StartupError } from '#platform/startup-error';
import type { FileStore } from '#platform/storage/file-store';
import { measure } from '#platform/storage/measure';
import { allowForLostTime } from './allow-for-lost-time.js';
import type { Archive } from './archive.js';
import { damaged, FILES_FOLDER, fromNewerPortal, tableEntry } from './manifest.js';
import { replaceLostSecret } from './secret/replace-lost-secret.js';
import { copyIn, PORTABLE_TEXT, quoted, tablesOf, withoutTriggers } from './tables.js';

export interface RestoreOptions {
  /** Restores without voiding anything, for a portal that was stopped before its backup. */
  exact?: boolean;
  /** The portal whose store this is will not run again. */
  takesStore?: boolean;
}

export interface Restored {
  ownsStore: boolean;
  /** In Spanish: what differs from the backup. */
  changes: string[];
}

/**
 * One transaction rebuilds the archive's schema, loads it and migrates it, so a failure leaves the
 * portal empty. With keys other than the archive's, what the old ones protected is given up.
 */
export async function restore(
  database: DataSource,
  store: FileStore,
  archive: Archive,
  keys: Keys,
  { exact = false, takesStore = false }: RestoreOptions = {},
): Promise<Restored> {
  const { manifest } = archive;
  const migrations = manifest.migrations.map((name) => {
    const Migration = MIGRATIONS.find((known) => known.name === name);
    if (!Migration) throw fromNewerPortal();
    return new Migration();
  });
  const restored = await database.transaction(async (tx) => {
    await tx.query(PORTABLE_TEXT);
    await lockExclusive(tx, 'migrations');
    await dropEmptyPortal(tx);
    // Outside this transaction, so that a second attempt knows the files of the first for its own.
    const ownsStore = await claimStore(database, store, { restoring: true });
    await copyFiles(archive, store);
    await tx.query(
      'CREATE TABLE migration (id serial PRIMARY KEY, "timestamp" bigint NOT NULL, name varchar NOT NULL)',
    );
    for (const migration of migrations) await migration.up(tx.queryRunner as QueryRunner);
    await withoutTriggers(tx, () => loadTables(tx, archive));
    for (const [name, value] of Object.entries(manifest.sequences))
      await tx.query('SELECT setval($1, $2, $3)', [quoted(name), value ?? 1, value !== null]);
    await migrateWithin(tx);
    if (keys.fingerprint !== manifest.keyFingerprint) await replaceLostSecret(tx, keys);
    const changes = exact ? [] : await allowForLostTime(tx, new Date(manifest.createdAt));
    return { ownsStore: ownsStore || takesStore, changes };
  });
  if (takesStore) await takeStore(database, store);
  await database.query('ANALYZE');
  return restored;
}

/** A portal is empty until it has an account: all that it holds is what its migrations put there. */
async function dropEmptyPortal(tx: EntityManager): Promise<void> {
  const names = (await tablesOf(tx)).map(({ name }) => name);
  const isUsed = names.includes('app_user')
    ? (await tx.query<unknown[]>('SELECT FROM app_user LIMIT 1')).length > 0
    : names.length > 0;
  if (isUsed)
    throw new StartupError(
      'Este portal ya tiene datos. Restaura en una carpeta de datos o en una base de datos vacía.',
    );
  if (await othersConnected(tx))
    throw new StartupError('Hay un portal en marcha con esa base de datos: detenlo antes.');
  if (names.length === 0) return;

  await tx.query(`DROP TABLE ${names.map(quoted).join(', ')} CASCADE`);
  const functions = await tx.query<{ signature: string }[]>(
    `SELECT oid::regprocedure::text AS signature FROM pg_proc
     WHERE pronamespace = current_schema()::regnamespace
       AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')`,
  );
  for (const { signature } of functions) await tx.query(`DROP FUNCTION ${signature} CASCADE`);
}

/** What the store already has whole is left alone: an earlier attempt's files, or a surviving bucket's. */
async function copyFiles(archive: Archive, store: FileStore): Promise<void> {
  for (const { key, sha256 } of archive.manifest.files) {
    if (!isOurKey(key)) throw damaged();
    const present = await store.read(key);
    if (present && (await measure(present)).sha256 === sha256) continue;
    // The store may be a live portal's, and its copy may have been mended since the backup.
    if (present && archive.manifest.faults.some((fault) => fault.includes(key))) continue;
    if (present) await store.remove(key);
    await store.put(key, await archive.read(FILES_FOLDER + key));
  }
}

async function loadTables(tx: EntityManager, archive: Archive): Promise<void> {
  for (const table of archive.manifest.tables) {
    await tx.query(`TRUNCATE ${quoted(table.name)}`);
    const rows = await copyIn(tx, table, await archive.read(tableEntry(table.name)));
    if (rows !== table.rows) throw damaged();
  }
}

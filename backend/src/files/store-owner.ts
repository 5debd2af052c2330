// A store bears the mark of the one portal that may remove things from it. A copy of a portal has
// the same rows and the same secret, so what tells them apart is kept where no backup reaches.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { DataSource } from 'typeorm';
import { lockExclusive } from '#platform/database/locks';
import { sha256 } from '#platform/keys/digest';
import { type FileStore, OWNER_MARK } from '#platform/storage/file-store';
import { isOurKey, keysInUse } from './stored-keys.js';

/** How long after a portal's last recorded act an upload of its own may still have been arriving. */
const UPLOAD_MS = 3_600_000;

interface Instance {
  mark: string;
  /** It has found another portal's files here, and adopts no store that holds any. */
  isGuest: boolean;
}

/** The object ids are there for `pg_dump`, which copies the row but not them. */
function instanceOf(database: DataSource): Promise<Instance> {
  return database.transaction(async (tx) => {
    await lockExclusive(tx, 'storeOwner');
    await tx.query(`CREATE SCHEMA IF NOT EXISTS red_fp_instance;
      CREATE TABLE IF NOT EXISTS red_fp_instance.store AS SELECT gen_random_uuid() AS id, false AS is_guest`);
    const [instance] = await tx.query<[Instance]>(
      `SELECT concat_ws('-', id, store.tableoid, pg_database.oid) AS mark, is_guest AS "isGuest"
       FROM red_fp_instance.store, pg_database WHERE datname = current_database()`,
    );
    return instance;
  });
}

const tags = new WeakMap<DataSource, string>();

/** A short name for this portal, which neither its backups nor a restored copy of it share. */
export async function portalTag(database: DataSource): Promise<string> {
  const tag = tags.get(database) ?? sha256((await instanceOf(database)).mark).slice(0, 8);
  tags.set(database, tag);
  return tag;
}

/** Reads the store's mark, which is empty if it has none. */
async function markOn(store: FileStore): Promise<string> {
  const content = await store.read(OWNER_MARK);
  return content ? (await text(content)).trim() : '';
}

/** Whether another portal has marked the store, or has been found using it. It changes nothing there. */
export async function isForeignStore(database: DataSource, store: FileStore): Promise<boolean> {
  const [{ mark, isGuest }, found] = [await instanceOf(database), await markOn(store)];
  return found ? found !== mark : isGuest;
}

/** Marks the store as this portal's. From then on no other portal removes anything from it. */
export async function takeStore(database: DataSource, store: FileStore): Promise<void> {
  const { mark } = await instanceOf(database);
  await database.transaction(async (tx) => {
    // Replicas start together, and a store cannot replace a content in one step.
    await lockExclusive(tx, 'storeOwner');
    await tx.query('UPDATE red_fp_instance.store SET is_guest = false');
    if ((await markOn(store)) === mark) return;
    await store.remove(OWNER_MARK);
    await store.put(OWNER_MARK, Readable.from([Buffer.from(`${mark}\n`)]));
  });
}

/**
 * Marks a store that has no mark, if it is empty or this portal accounts for what it holds, which a
 * restored one never does. Resolves to whether the store is this portal's.
 */
export async function claimStore(
  database: DataSource,
  store: FileStore,
  { restoring = false } = {},
): Promise<boolean> {
  const [{ mark, isGuest }, found] = [await instanceOf(database), await markOn(store)];
  if (found === mark) return true;
  const stored = new Map<string, Date>();
  if (!found)
    for await (const { key, modifiedAt } of store.list())
      if (isOurKey(key)) stored.set(key, modifiedAt);
  const mayAdopt =
    !found &&
    (stored.size === 0 || (!restoring && !isGuest && (await accountsFor(database, stored))));
  if (mayAdopt) await takeStore(database, store);
  else await database.query('UPDATE red_fp_instance.store SET is_guest = true');
  return mayAdopt;
}

/** A file that it does not know, stored well after the last thing that it did, is another portal's. */
async function accountsFor(database: DataSource, stored: Map<string, Date>): Promise<boolean> {
  const [{ lastAct }] = await database.query<[{ lastAct: Date | null }]>(
    'SELECT max(at) AS "lastAct" FROM audit_entry WHERE actor_id IS NOT NULL',
  );
  if (!lastAct) return false;
  const known = await keysInUse(database.manager);
  return [...stored].every(
    ([key, modifiedAt]) => known.has(key) || modifiedAt.getTime() < lastAct.getTime() + UPLOAD_MS,
  );
}

import type { EntityManager } from 'typeorm';
import { fileJobIs } from '#model/status-sql';

/** Whether the portal could have chosen it. */
export function isOurKey(key: string): boolean {
  return /^[0-9a-f]{32}$/.test(key);
}

/** Every key that a row names. */
export async function keysInUse(db: EntityManager): Promise<Set<string>> {
  const rows = await db.query<{ key: string }[]>(
    `SELECT storage_key AS key FROM stored_file
     UNION ALL SELECT storage_key FROM file_job WHERE ${fileJobIs('running', 'done')}`,
  );
  return new Set(rows.map(({ key }) => key));
}

import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';

/** A statement takes 65,535 parameters at most. */
const ROWS_PER_STATEMENT = 1000;

/** Inserts the rows, or updates those whose `key` is already there. */
export async function upsertAll(
  tx: EntityManager,
  entity: EntityTarget<ObjectLiteral>,
  rows: readonly object[],
  key: string[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await tx.upsert(entity, rows.slice(start, start + ROWS_PER_STATEMENT), key);
  }
}

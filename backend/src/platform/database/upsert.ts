import type { EntityManager, EntityTarget, ObjectLiteral, QueryDeepPartialEntity } from 'typeorm';
import { batchesOf } from './batches.js';

/** Inserts the rows, or updates those whose primary key is already there. */
export async function upsert<Entity extends ObjectLiteral>(
  db: EntityManager,
  entity: EntityTarget<Entity>,
  rows: QueryDeepPartialEntity<Entity> | QueryDeepPartialEntity<Entity>[],
): Promise<void> {
  const key = db.dataSource
    .getMetadata(entity)
    .primaryColumns.map(({ propertyName }) => propertyName);
  for (const batch of batchesOf(Array.isArray(rows) ? rows : [rows]))
    await db.upsert(entity, batch, key);
}

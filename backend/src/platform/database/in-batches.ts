import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';

const BATCH_SIZE = 500;

export function* batchesOf<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/**
 * A query's entities, in its order, loaded a few hundred at a time: making many thousands at once
 * would hold up every other request. `id` is the column by which they are split.
 */
export async function* readInBatches<Entity extends ObjectLiteral>(
  db: EntityManager,
  query: SelectQueryBuilder<Entity>,
  id = `${query.alias}.id`,
): AsyncGenerator<Entity> {
  const [sql, parameters] = query.clone().select(id).getQueryAndParameters();
  const [{ ids }] = await db.query<[{ ids: number[] }]>(
    `SELECT to_json(ARRAY(${sql})) AS ids`,
    parameters,
  );
  for (const batch of batchesOf(new Set(ids)))
    yield* await query.clone().andWhere(`${id} = ANY(:batch)`, { batch }).getMany();
}

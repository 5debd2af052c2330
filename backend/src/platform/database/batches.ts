// Thousands of rows take hundreds of milliseconds to parse and turn into entities. Read a few
// hundred at a time, they let other requests be served in between.
import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';

export const BATCH = 400;

export function* batchesOf<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

export async function inBatches<Key, Row>(
  keys: readonly Key[],
  read: (some: Key[]) => Promise<Row[]>,
): Promise<Row[]> {
  const batches: Row[][] = [];
  for (const some of batchesOf(keys)) batches.push(await read(some));
  return batches.flat();
}

interface Options<Entity extends ObjectLiteral> {
  /** The column by which the rows are shared out. */
  key?: keyof Entity & string;
  read?: (some: SelectQueryBuilder<Entity>) => Promise<Entity[]>;
}

/** As `getMany`, for a query that joins only to-one relations and is not ordered by a selected alias. */
export async function manyInBatches<Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  { key = 'id', read = (some): Promise<Entity[]> => some.getMany() }: Options<Entity> = {},
): Promise<Entity[]> {
  const column = `${query.alias}.${key}`;
  const found = await query.clone().select(column, 'key').getRawMany<{ key: number }>();
  return inBatches([...new Set(found.map((row) => row.key))], (batch) =>
    read(
      query
        .clone()
        .offset(undefined)
        .limit(undefined)
        .andWhere(`${column} = ANY(:batch)`, { batch }),
    ),
  );
}

/** The same for more rows than should be in memory at once. `id` is the column by which they are shared out. */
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

// Thousands of rows take hundreds of milliseconds to parse and turn into entities. Read a few
// hundred at a time, they let other requests be served in between.
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

export const BATCH = 400;

export async function inBatches<Key, Row>(
  keys: readonly Key[],
  read: (some: Key[]) => Promise<Row[]>,
): Promise<Row[]> {
  const batches: Row[][] = [];
  for (let start = 0; start < keys.length; start += BATCH)
    batches.push(await read(keys.slice(start, start + BATCH)));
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

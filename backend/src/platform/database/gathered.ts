import DataLoader from 'dataloader';
import type { DataSource } from 'typeorm';
import { prepared } from './prepared.js';

interface Lookup {
  /** In SQL, such as `integer`. */
  keyType: string;
  /** It finds one row at most for `asked.key`. Its other parameters begin at `$2`. */
  sql: string;
  values?: () => unknown[];
}

/**
 * For a row that every request looks up. The requests that arrive together share one statement, so
 * a crowd takes one connection and not one each. Nothing is remembered, and no two share a row.
 */
export function gathered<Key, Row>(
  { manager }: DataSource,
  { keyType, sql, values }: Lookup,
): (key: Key) => Promise<Row | undefined> {
  // The keys go through a subquery: if PostgreSQL could see how many they are, it would plan at each run.
  const text = `SELECT found.*, place::integer
    FROM unnest((SELECT $1::${keyType}[])) WITH ORDINALITY asked (key, place), LATERAL (${sql} LIMIT 1) found`;
  const read = async (keys: readonly Key[]): Promise<(Row | undefined)[]> => {
    const rows = await prepared<{ place: number }>(manager, text, [keys, ...(values?.() ?? [])]);
    const found = keys.map<Row | undefined>(() => undefined);
    for (const { place, ...row } of rows) found[place - 1] = row as Row;
    return found;
  };
  const loader = new DataLoader(read, { cache: false, batchScheduleFn: setImmediate });
  return (key) => loader.load(key);
}

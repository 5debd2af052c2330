import type pg from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { poolOf } from './pool.js';

/** Each connection keeps a plan for each name. Past this many, a text is simply planned each time. */
const MOST_PREPARED = 250;

const names = new Map<string, string>();

/** A pooler may run each statement on another connection, which has not been told the name. */
const pooled = new WeakSet<DataSource>();

/** Looks once for a pooler such as PgBouncer, which greets with a process id of its own making. */
export async function noticePooler(database: DataSource): Promise<void> {
  const client = await poolOf(database).connect();
  const { rows } = await client
    .query<{ pid: number }>('SELECT pg_backend_pid() AS pid')
    .finally(() => client.release());
  if (rows[0]?.pid !== Reflect.get(client, 'processID')) pooled.add(database);
}

function nameOf({ dataSource }: EntityManager, text: string): string | undefined {
  if (pooled.has(dataSource)) return undefined;
  if (!names.has(text) && names.size < MOST_PREPARED) names.set(text, `red_fp_${names.size}`);
  return names.get(text);
}

async function clientOf(db: EntityManager): Promise<pg.PoolClient | pg.Pool> {
  if (!db.queryRunner) return poolOf(db.dataSource);
  // Its connection may be in other hands by now.
  if (db.queryRunner.isReleased) throw new Error('Query runner already released');
  return (await db.queryRunner.connect()) as pg.PoolClient;
}

/** For the statements that most requests run, where parsing and planning cost more than running. */
export async function prepared<Row>(
  db: EntityManager,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  return (await (await clientOf(db)).query({ name: nameOf(db, text), text, values })).rows as Row[];
}

/** The same, with each row as an array, which is faster to make. */
export async function preparedArrays(
  db: EntityManager,
  text: string,
  values: unknown[],
): Promise<pg.QueryArrayResult> {
  return (await clientOf(db)).query({ name: nameOf(db, text), text, values, rowMode: 'array' });
}

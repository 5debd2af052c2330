import type pg from 'pg';
import type { EntityManager } from 'typeorm';
import { poolOf } from './open-database.js';

/** Each connection keeps a plan for each name. Past this many, a text is simply planned each time. */
const MOST_PREPARED = 120;

const names = new Map<string, string>();

function nameOf(text: string): string | undefined {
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
  return (await (await clientOf(db)).query({ name: nameOf(text), text, values })).rows as Row[];
}

/** The same, with each row as an array, which is faster to make. */
export async function preparedArrays(
  db: EntityManager,
  text: string,
  values: unknown[],
): Promise<pg.QueryArrayResult> {
  return (await clientOf(db)).query({ name: nameOf(text), text, values, rowMode: 'array' });
}

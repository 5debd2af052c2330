import { createHash } from 'node:crypto';
import type pg from 'pg';
import type { EntityManager } from 'typeorm';
import { poolOf } from './open-database.js';

const names = new Map<string, string>();

/**
 * For the few statements that most requests run, where parsing and planning cost more than running.
 * Each connection keeps every text that it is given, so values never go in the text.
 */
export async function prepared<Row>(
  db: EntityManager,
  text: string,
  values: readonly unknown[],
): Promise<Row[]> {
  const name = names.get(text) ?? createHash('sha1').update(text).digest('hex');
  names.set(text, name);
  const client = db.queryRunner
    ? ((await db.queryRunner.connect()) as pg.PoolClient)
    : poolOf(db.dataSource);
  return (await client.query({ name, text, values: [...values] })).rows as Row[];
}

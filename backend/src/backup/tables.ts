// Tables travel in COPY's text format, which every PostgreSQL major reads and writes alike.
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import type { EntityManager } from 'typeorm';
import type { TableFacts } from './manifest.js';

export const quoted = pg.escapeIdentifier;

/** These make the text of a row the same whatever the server's own settings. */
export const PORTABLE_TEXT = `SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL TimeZone = 'UTC';
  SET LOCAL extra_float_digits = 3; SET LOCAL statement_timeout = 0;
  SET LOCAL idle_in_transaction_session_timeout = 0`;

/** This table only caches PDFs, so a backup leaves its rows out. */
const REDRAWN = 'drawn_document';

type Table = Omit<TableFacts, 'rows'>;

/** The tables come from PostgreSQL's catalogue, so that none can be forgotten. */
export function tablesOf(db: EntityManager): Promise<Table[]> {
  return db.query(
    `SELECT relname::text AS name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );
}

const target = ({ name, columns }: Table): string =>
  `${quoted(name)} (${columns.map(quoted).join(', ')})`;

const clientOf = (tx: EntityManager): Promise<pg.PoolClient> =>
  tx.queryRunner?.connect() as Promise<pg.PoolClient>;

/** Returns how many rows it has given to `write`. */
export async function copyOut(
  tx: EntityManager,
  table: Table,
  write: (rows: AsyncIterable<Uint8Array>) => Promise<unknown>,
): Promise<number> {
  const source = table.name === REDRAWN ? `(SELECT FROM ${REDRAWN} LIMIT 0)` : target(table);
  const rows = (await clientOf(tx)).query(copyTo(`COPY ${source} TO STDOUT`));
  try {
    await write(rows.iterator({ destroyOnReturn: false }));
  } finally {
    // The connection can do nothing else until it has sent them all.
    rows.on('error', () => undefined).resume();
  }
  return rows.rowCount;
}

export async function copyIn(tx: EntityManager, table: Table, rows: Readable): Promise<number> {
  const copy = (await clientOf(tx)).query(copyFrom(`COPY ${target(table)} FROM STDIN`));
  await pipeline(rows, copy);
  return copy.rowCount;
}

/** Runs `load` with no trigger and no foreign key, and then checks the keys. It needs no superuser. */
export async function withoutTriggers(tx: EntityManager, load: () => Promise<void>): Promise<void> {
  const keys = await tx.query<{ relation: string; name: string; definition: string }[]>(
    `SELECT conrelid::regclass::text AS relation, conname AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`,
  );
  const tables = await tablesOf(tx);
  for (const { relation, name } of keys)
    await tx.query(`ALTER TABLE ${relation} DROP CONSTRAINT ${quoted(name)}`);
  for (const { name } of tables) await tx.query(`ALTER TABLE ${quoted(name)} DISABLE TRIGGER USER`);
  await load();
  for (const { name } of tables) await tx.query(`ALTER TABLE ${quoted(name)} ENABLE TRIGGER USER`);
  for (const { relation, name, definition } of keys)
    await tx.query(`ALTER TABLE ${relation} ADD CONSTRAINT ${quoted(name)} ${definition}`);
}

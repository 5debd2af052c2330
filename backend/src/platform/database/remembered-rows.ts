// A screen of a whole call reads thousands of rows, of which few have changed since the last visit.
// Each use asks PostgreSQL which version of each row its transaction sees, and reads only those that
// this process does not have. It is never stale, whoever changed a row and however they did it.
import type { DataSource, EntityManager } from 'typeorm';
import { mapInTurns } from '#platform/workers/in-turns';
import { prepared } from './prepared.js';

/** The transaction that wrote a row, and where: a transaction that writes it twice does so in two places. */
const VERSION = `xmin::text || ctid::text`;

interface Declared<Row, Kept> {
  /** It has an integer `id`. */
  table: string;
  /** In SQL, with the names that `Row` gives them. They may read only the row itself. */
  columns: string;
  /** Works out what to remember, from the row alone. */
  keep(row: Row): Kept;
  /** Roughly, what that takes in memory. */
  bytesOf(kept: Kept): number;
}

/** For each table. Past it, all is forgotten. Two calls of 5,000 usual projects fit. */
const MOST_BYTES = 30_000_000;

interface Memory<Kept> {
  rows: Map<number, { version: string; kept: Kept }>;
  bytes: number;
}

export class RememberedRows<Row extends { id: number }, Kept = Row> {
  private readonly memories = new WeakMap<DataSource, Memory<Kept>>();

  constructor(private readonly declared: Declared<Row, Kept>) {}

  /**
   * The rows that meet a condition with the one parameter `$1`, by id and in its order. They are
   * shared between requests, so nobody may change them.
   */
  async where(
    db: EntityManager,
    condition: string,
    value: unknown,
  ): Promise<Map<number, Readonly<Kept>>> {
    const { table, columns } = this.declared;
    const memory = this.memoryOf(db);
    // As one JSON value, which is read several times faster than a row for each.
    const [found] = await prepared<{ ids: number[] | null; versions: string[] }>(
      db,
      `SELECT json_agg(id) AS ids, json_agg(version) AS versions
       FROM (SELECT id, ${VERSION} AS version FROM ${table} WHERE ${condition} ORDER BY id) found`,
      [value],
    );
    const rows = new Map<number, Kept>();
    const unknown = new Set<number>();
    found?.ids?.forEach((id, index) => {
      const known = memory.rows.get(id);
      if (!known || known.version !== found.versions[index]) unknown.add(id);
      // An unknown row only holds its place in the order until it is read.
      rows.set(id, known?.kept as Kept);
    });
    if (unknown.size === 0) return rows;
    const read = await prepared<Row & { version: string }>(
      db,
      `SELECT ${columns}, ${VERSION} AS version FROM ${table}
       WHERE (${condition}) AND id IN (SELECT unnest($2::integer[]))`,
      [value, [...unknown]],
    );
    await mapInTurns(read, (row) => {
      const kept = this.declared.keep(row);
      memory.rows.set(row.id, { version: row.version, kept });
      memory.bytes += this.declared.bytesOf(kept);
      rows.set(row.id, kept);
      unknown.delete(row.id);
    });
    // Outside a snapshot, a row can stop meeting the condition between the two statements.
    for (const id of unknown) rows.delete(id);
    return rows;
  }

  private memoryOf({ dataSource }: EntityManager): Memory<Kept> {
    const known = this.memories.get(dataSource);
    if (known && known.bytes <= MOST_BYTES) return known;
    const empty: Memory<Kept> = { rows: new Map(), bytes: 0 };
    this.memories.set(dataSource, empty);
    return empty;
  }
}

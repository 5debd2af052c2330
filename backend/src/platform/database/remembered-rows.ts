// A screen of a whole call reads thousands of rows, of which few have changed since the last visit.
// Each use asks PostgreSQL which version of each row its transaction sees, and reads only those that
// this process does not have. It is never stale, whoever changed a row and however they did it.
import type { DataSource, EntityManager } from 'typeorm';
import { mapInTurns } from '#platform/workers/in-turns';
import { idList, isAmong } from './many-ids.js';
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

interface Found {
  ids: number[] | null;
  versions: string[];
  server: string;
  isWriting: boolean;
}

interface Memory<Kept> {
  /** When the server started. A promoted replica or a restored copy gives the same versions to other rows. */
  server: string;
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
    // As one JSON value, which is read several times faster than a row for each.
    const [found] = (await prepared<Found>(
      db,
      `SELECT json_agg(id) AS ids, json_agg(version) AS versions,
         extract(epoch FROM pg_postmaster_start_time())::text AS server,
         pg_current_xact_id_if_assigned() IS NOT NULL AS "isWriting"
       FROM (SELECT id, ${VERSION} AS version FROM ${table} WHERE ${condition} ORDER BY id) found`,
      [value],
    )) as [Found];
    const memory = this.memoryOf(db, found.server);
    const rows = new Map<number, Kept>();
    const unknown = new Set<number>();
    found.ids?.forEach((id, index) => {
      const known = memory.rows.get(id);
      if (!known || known.version !== found.versions[index]) unknown.add(id);
      // An unknown row only holds its place in the order until it is read.
      rows.set(id, known?.kept as Kept);
    });
    if (unknown.size === 0) return rows;
    // It is planned each time, because there may be one unknown row or thousands.
    const read = await db.query<(Row & { version: string })[]>(
      `SELECT ${columns}, ${VERSION} AS version FROM ${table} WHERE (${condition}) AND id = ANY($2)`,
      [value, idList([...unknown])],
    );
    await mapInTurns(read, (row) => {
      const kept = this.declared.keep(row);
      rows.set(row.id, kept);
      unknown.delete(row.id);
      // After a crash, PostgreSQL may give the number of an unfinished transaction to another.
      if (found.isWriting) return;
      memory.rows.set(row.id, { version: row.version, kept });
      memory.bytes += this.declared.bytesOf(kept);
    });
    // Outside a snapshot, a row can stop meeting the condition between the two statements.
    for (const id of unknown) rows.delete(id);
    return rows;
  }

  /** The same, for the rows that have these ids. */
  among(db: EntityManager, ids: readonly (number | null)[]): Promise<Map<number, Readonly<Kept>>> {
    return this.where(db, isAmong('id'), idList(ids));
  }

  private memoryOf({ dataSource }: EntityManager, server: string): Memory<Kept> {
    const known = this.memories.get(dataSource);
    if (known?.server === server && known.bytes <= MOST_BYTES) return known;
    const empty: Memory<Kept> = { server, rows: new Map(), bytes: 0 };
    this.memories.set(dataSource, empty);
    return empty;
  }
}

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
  table: string;
  /** The integer column that `Row` calls `id`, if the table does not. */
  key?: string;
  /** In SQL, with the names that `Row` gives them. They may read only the row itself. */
  columns: string;
  /** Works out what to remember, from the row alone. */
  keep(row: Row): Kept;
  /** Roughly, what that takes in memory. */
  bytesOf(kept: Kept): number;
}

/** For each table. Past it, all is forgotten. Two calls of 5,000 usual projects fit. */
const MOST_BYTES = 30_000_000;

/** The whole answers that are kept too. One with few rows is put together again in no time. */
const MOST_ANSWERS = 6;
const FEWEST_ROWS = 400;

type Rows<Kept> = ReadonlyMap<number, Readonly<Kept>>;

interface Memory<Kept> {
  /** When the server started. A promoted replica or a restored copy gives the same versions to other rows. */
  server: string;
  rows: Map<number, { version: string; kept: Kept }>;
  /** By the digest of their server and of their rows' versions, the newest last. */
  answers: Map<string, Rows<Kept>>;
  bytes: number;
}

interface Found {
  server: string;
  isWriting: boolean;
  digest: string;
  /** It is null if the process already has the answer with that digest. */
  listed: [ids: number[], writers: string[], places: string[]] | null;
}

/** The list comes as one JSON value, which is read several times faster than a row for each. */
function versionsSql(table: string, key: string, condition: string): string {
  return `WITH found AS MATERIALIZED (
      SELECT *, encode(sha256(textsend(server) || array_send(writers) || array_send(places)), 'hex') AS digest
      FROM (SELECT extract(epoch FROM pg_postmaster_start_time())::text AS server, coalesce(array_agg(${key}), '{}') AS ids,
          coalesce(array_agg(xmin), '{}') AS writers, coalesce(array_agg(ctid), '{}') AS places
        FROM ${table} WHERE ${condition}) versions)
    SELECT server, digest, pg_current_xact_id_if_assigned() IS NOT NULL AS "isWriting",
      CASE WHEN digest <> ALL($2) THEN json_build_array(ids, writers, places) END AS listed
    FROM found`;
}

export class RememberedRows<Row extends { id: number }, Kept = Row> {
  private readonly memories = new WeakMap<DataSource, Memory<Kept>>();

  private readonly key: string;

  constructor(private readonly declared: Declared<Row, Kept>) {
    this.key = declared.key ?? 'id';
  }

  /**
   * The rows that meet a condition with the one parameter `$1`, by id and in its order. They are
   * shared between requests, so nobody may change them.
   */
  async where(db: EntityManager, condition: string, value: unknown): Promise<Rows<Kept>> {
    // A copy, since another request may drop an answer while PostgreSQL is being asked about it.
    const answers = new Map(this.memories.get(db.dataSource)?.answers);
    const sql = versionsSql(this.declared.table, this.key, condition);
    const [found] = (await prepared<Found>(db, sql, [value, [...answers.keys()]])) as [Found];
    if (!found.listed) return answers.get(found.digest) as Rows<Kept>;

    const memory = this.memoryOf(db, found.server);
    const [ids, writers, places] = found.listed;
    const rows = new Map<number, Kept | undefined>();
    // Each row holds its place in the order until it is found or read.
    for (const id of Int32Array.from(ids).sort()) rows.set(id, undefined);
    const unknown = new Map<number, string>();
    ids.forEach((id, index) => {
      const [known, version] = [memory.rows.get(id), `${writers[index]}${places[index]}`];
      if (known?.version === version) rows.set(id, known.kept);
      else unknown.set(id, version);
    });

    const read = await this.read(db, condition, value, [...unknown.keys()]);
    await mapInTurns(read, (row) => {
      const kept = this.declared.keep(row);
      rows.set(row.id, kept);
      if (unknown.get(row.id) === row.version) unknown.delete(row.id);
      // After a crash, PostgreSQL may give the number of an unfinished transaction to another.
      if (found.isWriting) return;
      memory.rows.set(row.id, { version: row.version, kept });
      memory.bytes += this.declared.bytesOf(kept);
    });
    // Outside a snapshot, a row can change or stop meeting the condition between the two statements.
    for (const id of unknown.keys()) if (rows.get(id) === undefined) rows.delete(id);
    const answer = rows as Rows<Kept>;
    if (unknown.size === 0 && !found.isWriting && rows.size >= FEWEST_ROWS)
      memory.answers = new Map(
        [...memory.answers, [found.digest, answer] as const].slice(-MOST_ANSWERS),
      );
    return answer;
  }

  /** The same, for the rows that have these ids. */
  among(db: EntityManager, ids: readonly (number | null)[]): Promise<Rows<Kept>> {
    return this.where(db, isAmong(this.key), idList(ids));
  }

  private async read(
    db: EntityManager,
    condition: string,
    value: unknown,
    ids: number[],
  ): Promise<(Row & { version: string })[]> {
    if (ids.length === 0) return [];
    const { table, columns } = this.declared;
    // It is planned each time, because there may be one row to read or thousands.
    return db.query(
      `SELECT ${columns}, ${VERSION} AS version FROM ${table} WHERE (${condition}) AND ${this.key} = ANY($2)`,
      [value, idList(ids)],
    );
  }

  private memoryOf({ dataSource }: EntityManager, server: string): Memory<Kept> {
    const known = this.memories.get(dataSource);
    if (known?.server === server && known.bytes <= MOST_BYTES) return known;
    const empty: Memory<Kept> = { server, rows: new Map(), answers: new Map(), bytes: 0 };
    this.memories.set(dataSource, empty);
    return empty;
  }
}

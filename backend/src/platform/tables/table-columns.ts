import type { Day } from '#platform/clock/days';

type Maybe<Value> = Value | null | undefined;

/** A column of an export. Money is in cents, and an instant is written as the time in `zone`. */
export type TableColumn<Row> = { header: string; width?: number } & (
  | { type?: 'text'; value: (row: Row) => Maybe<string> }
  | { type: 'number' | 'money'; value: (row: Row) => Maybe<number> }
  | { type: 'date'; value: (row: Row) => Maybe<Day> }
  | { type: 'instant'; zone: string; value: (row: Row) => Maybe<Date> }
);

export interface TableContent<Row> {
  /** The name of the sheet, which also starts the name of its file. */
  name: string;
  /** What tells its file from another of the same table, such as a call and a day. */
  about?: readonly string[];
  columns: readonly TableColumn<Row>[];
  /** Pulled only as fast as the reader takes them. */
  rows: Iterable<Row> | AsyncIterable<Row>;
}

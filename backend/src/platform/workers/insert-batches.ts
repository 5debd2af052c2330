/** TypeORM builds an INSERT in one go, at about a millisecond for every ten rows. */
const ROWS_PER_INSERT = 100;

/** Shares out thousands of rows, so that other requests are served between one INSERT and the next. */
export function* insertBatchesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT)
    yield rows.slice(start, start + ROWS_PER_INSERT);
}

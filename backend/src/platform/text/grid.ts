export interface Grid<Cell> {
  headers: string[];
  rows: (Cell | undefined)[][];
}

/** Lines up rows that name their cells and leave out the empty ones. A column that is empty throughout is not made. */
export function gridOf<Cell extends { label: string }>(
  rows: readonly { values: readonly Cell[] }[],
): Grid<Cell> {
  const columns: { label: string; cells: (Cell | undefined)[] }[] = [];
  // The fullest rows go first, since they say most about the columns' order.
  const ordered = [...rows.entries()].sort(([, a], [, b]) => b.values.length - a.values.length);
  for (const [row, { values }] of ordered) {
    let next = 0;
    for (const cell of values) {
      let index = columns.findIndex(({ label, cells }) => label === cell.label && !cells[row]);
      if (index < 0) columns.splice((index = next), 0, { label: cell.label, cells: [] });
      (columns[index] as (typeof columns)[number]).cells[row] = cell;
      next = index + 1;
    }
  }
  return {
    headers: columns.map(({ label }) => label),
    rows: rows.map((_row, row) => columns.map(({ cells }) => cells[row])),
  };
}

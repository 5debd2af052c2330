// With the ids of a whole call, a plain `= ANY($1)` spends longer being sent and planned than run.

/** SQL for an indexed column that is one of the ids in `$1`. The subquery keeps the planner from weighing each. */
export function isAmong(column: string): string {
  return `${column} = ANY((SELECT $1::integer[])::integer[])`;
}

/** The value for that parameter. The driver would quote and escape each id. */
export function idList(ids: readonly (number | null)[]): string {
  return `{${ids.filter((id) => id !== null).join()}}`;
}

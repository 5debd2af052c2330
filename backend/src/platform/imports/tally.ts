import type { ImportChangeDto } from './import.dto.js';

export const LISTED_ROWS = 100;

/** Counts what an import does, and describes only the changes that are shown. */
export class Tally {
  created = 0;
  updated = 0;
  unchanged = 0;
  readonly changes: ImportChangeDto[] = [];

  add(row: number, isNew: boolean, describe: () => string): void {
    this[isNew ? 'created' : 'updated'] += 1;
    if (this.changes.length < LISTED_ROWS) this.changes.push({ row, isNew, summary: describe() });
  }
}

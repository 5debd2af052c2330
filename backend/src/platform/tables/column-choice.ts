import { invalidFields } from '#platform/http/api-error';
import type { TableColumn } from './table-columns.js';

/** Columns that are written only when asked for. Its key asks for them all. */
export interface ColumnGroup {
  key: string;
  title: string;
  hint?: string;
}

/** Programs name it by its key, which never changes. */
export type ExportColumn<Row> = TableColumn<Row> & { key: string; group?: ColumnGroup };

/** Returns the columns in the order asked for. With no choice, it returns those that are in no group. */
export function chosenColumns<Column extends ExportColumn<never>>(
  columns: readonly Column[],
  wanted: string | undefined,
): Column[] {
  if (!wanted) return columns.filter(({ group }) => !group);
  const chosen = wanted.split(',').flatMap((name) => {
    const matches = columns.filter(({ key, group }) => key === name || group?.key === name);
    if (matches.length > 0) return matches;
    throw invalidFields({ columns: `Esta lista no tiene ninguna columna «${name.slice(0, 60)}».` });
  });
  return [...new Set(chosen)];
}

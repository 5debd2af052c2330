import { DateTime } from 'luxon';
import { shownText } from '#platform/text/tidy';
import type { TableColumn } from './table-columns.js';

/** Money is in euros here, and a time is what a wall clock shows, set in UTC. */
export type CellValue =
  | { type: 'text'; value: string }
  | { type: 'number' | 'money'; value: number }
  | { type: 'date' | 'instant'; value: DateTime };

/** Undefined for an empty cell. */
export function cellValue<Row>(column: TableColumn<Row>, row: Row): CellValue | undefined {
  switch (column.type) {
    case 'number':
    case 'money': {
      const value = column.value(row);
      if (typeof value !== 'number' || !Number.isFinite(value)) return undefined;
      return { type: column.type, value: column.type === 'money' ? value / 100 : value };
    }
    case 'date': {
      const day = column.value(row);
      return day ? { type: 'date', value: DateTime.fromISO(day, { zone: 'utc' }) } : undefined;
    }
    case 'instant': {
      const instant = column.value(row);
      if (!instant) return undefined;
      // A spreadsheet would round a deadline's 23:59:59.999 up to the next day.
      const local = DateTime.fromJSDate(instant, { zone: column.zone }).startOf('second');
      return { type: 'instant', value: local.setZone('utc', { keepLocalTime: true }) };
    }
    default: {
      const value = shownText(column.value(row) ?? '');
      return value ? { type: 'text', value } : undefined;
    }
  }
}

import { Injectable } from '@nestjs/common';
import { yearOf } from '#platform/clock/days';
import { chosenColumns, type ExportColumn } from '#platform/tables/column-choice';
import type { TableContent } from '#platform/tables/table-columns';
import { ancestorsOf } from './calendar-tree.js';
import type { HolidayExportDto } from './calendar.dto.js';
import { CalendarsService } from './calendars.service.js';
import { holidayColumns, type HolidayField } from './holiday-columns.js';

type HolidayRow = Partial<Record<HolidayField, string>>;

export const HOLIDAY_EXPORT_COLUMNS: ExportColumn<HolidayRow>[] = holidayColumns(false)
  .filter(({ field }) => !['holiday', 'scoped', 'working'].includes(field))
  .map(({ field, label }) => ({
    key: field,
    header: label,
    type: field === 'day' ? 'date' : 'text',
    value: (row: HolidayRow) => row[field],
  }));

/** Exports holidays, in a table that can be imported. */
@Injectable()
export class HolidayExport {
  constructor(private readonly calendars: CalendarsService) {}

  async export({ calendarId, year, columns }: HolidayExportDto): Promise<TableContent<HolidayRow>> {
    const calendars = await this.calendars.all();
    const names = new Map<number | null, string>(calendars.map(({ id, name }) => [id, name]));
    const lineage = calendarId && [calendarId, ...ancestorsOf(calendars, calendarId)];
    const wanted = calendars.filter(({ id }) => !lineage || lineage.includes(id));
    return {
      name: 'Festivos',
      columns: chosenColumns(HOLIDAY_EXPORT_COLUMNS, columns),
      rows: wanted.flatMap(({ name: calendar, parentId, holidays }) =>
        holidays
          .filter(({ day }) => !year || yearOf(day) === year)
          .map(({ day, name }) => ({ calendar, day, name, parent: names.get(parentId) })),
      ),
    };
  }
}

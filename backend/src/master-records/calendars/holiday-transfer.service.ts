import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../../audit/audit.service.js';
import { Calendar, Holiday } from '../../model/master-records/calendar.entity.js';
import { requireCalendar } from '../../model/master-records/references.js';
import type { Actor } from '../../platform/access/actor.js';
import { yearOf } from '../../platform/clock/days.js';
import { lockExclusive } from '../../platform/database/locks.js';
import { upsertAll } from '../../platform/database/upsert-all.js';
import { DomainEvents } from '../../platform/events/domain-events.js';
import type { ImportResultDto } from '../../platform/imports/import.dto.js';
import type { ImportRequest } from '../../platform/imports/receive-import.js';
import { type ImportPlan, runImport } from '../../platform/imports/run-import.js';
import { chosenColumns, type ExportColumn } from '../../platform/tables/column-choice.js';
import type { MappedRow } from '../../platform/tables/column-mapping.js';
import type { TableContent } from '../../platform/tables/table-columns.js';
import { HolidaysChanged } from '../holidays-changed.event.js';
import { RecordEditor } from '../record-editor.service.js';
import { CALENDARS } from '../record-types.js';
import { ancestorsOf } from './calendar-tree.js';
import type { HolidayExportDto, HolidayImportOptionsDto } from './calendar.dto.js';
import { CalendarsService } from './calendars.service.js';
import {
  describeHoliday,
  holidayColumns,
  type HolidayField,
  readHolidayRows,
} from './holiday-rows.js';

const keyOf = ({ calendarId, day }: Pick<Holiday, 'calendarId' | 'day'>): string =>
  `${calendarId} ${day}`;

type HolidayRow = Partial<Record<HolidayField, string>>;

export const HOLIDAY_EXPORT_COLUMNS: ExportColumn<HolidayRow>[] = holidayColumns(false).map(
  ({ field, label }) => ({
    key: field,
    header: label,
    type: field === 'day' ? 'date' : 'text',
    value: (row: HolidayRow) => row[field],
  }),
);

/** Imports and exports holidays, which are matched by calendar and day. */
@Injectable()
export class HolidayTransfer {
  constructor(
    private readonly database: DataSource,
    private readonly calendars: CalendarsService,
    private readonly editor: RecordEditor,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {}

  import(actor: Actor, request: ImportRequest<HolidayImportOptionsDto>): Promise<ImportResultDto> {
    const { calendarId } = request.options;
    const columns = holidayColumns(calendarId !== undefined);
    return runImport(
      this.database,
      { columns, plan: (tx, rows) => this.plan(tx, actor, rows, calendarId) },
      request,
    );
  }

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

  private async plan(
    tx: EntityManager,
    actor: Actor,
    rows: MappedRow<HolidayField>[],
    defaultId: number | undefined,
  ): Promise<ImportPlan> {
    await lockExclusive(tx, 'masterRecords');
    await requireCalendar(tx, 'calendarId', defaultId);
    const calendars = await tx.find(Calendar);
    const { items, errors, added } = readHolidayRows(
      rows,
      calendars,
      calendars.find(({ id }) => id === defaultId)?.name,
    );
    const names = new Map(
      (await tx.find(Holiday)).map((holiday) => [keyOf(holiday), holiday.name]),
    );
    const changed = items.filter(({ item }) => names.get(keyOf(item)) !== item.name);
    return {
      errors,
      unchanged: items.length - changed.length,
      changes: changed.map(({ row, item }) => ({
        row,
        isNew: !names.has(keyOf(item)),
        summary: describeHoliday(item) + (item.calendarId < 0 ? ' (calendario nuevo)' : ''),
      })),
      apply: async (entry) => {
        const ids = new Map<number | null, number>();
        for (const { id, name, parentId } of added) {
          const saved = await this.editor.create(tx, actor, CALENDARS, {
            name,
            parentId: ids.get(parentId) ?? parentId,
          });
          ids.set(id, saved.id);
        }
        const holidays = changed.map(({ item: { calendarId, day, name } }) => ({
          calendarId: ids.get(calendarId) ?? calendarId,
          day,
          name,
        }));
        await upsertAll(tx, Holiday, holidays, ['calendarId', 'day']);
        await this.audit.record(tx, actor, 'holiday.import', entry);
        await this.events.emit(tx, new HolidaysChanged(actor));
      },
    };
  }
}

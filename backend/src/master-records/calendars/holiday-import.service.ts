import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { RecordEditor } from '#master-records/record-editor.service';
import { CALENDARS } from '#master-records/record-types';
import type { HolidayEdit } from '#model/master-records/calendar-change.entity';
import { Calendar } from '#model/master-records/calendar.entity';
import { requireCalendar } from '#model/master-records/references';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { yearOf } from '#platform/clock/days';
import { lockExclusive } from '#platform/database/locks';
import { invalidFields } from '#platform/http/api-error';
import type { PackedTable } from '#platform/imports/packed-table';
import type { ImportFile } from '#platform/imports/read-import.worker';
import type { ImportRequest } from '#platform/imports/receive-import';
import { IMPORT_WORK, type ImportPlan, runImport } from '#platform/imports/run-import';
import { Tally } from '#platform/imports/tally';
import { LIMITS } from '#platform/limits';
import type { MappedRow } from '#platform/tables/column-mapping';
import { counted, formatNumber } from '#platform/text/spanish';
import { inTurns } from '#platform/workers/in-turns';
import { inWorker } from '#platform/workers/pool';
import type { HolidayImportResultDto, TermMovesDto } from './calendar-change.dto.js';
import { CalendarChanges, NO_MOVES } from './calendar-changes.service.js';
import { ancestorsOf } from './calendar-tree.js';
import type { HolidayImportOptionsDto } from './calendar.dto.js';
import { holidayColumns, type HolidayField } from './holiday-columns.js';
import {
  describeHoliday,
  everyDayDoubt,
  type HolidayRow,
  type NamedCalendar,
  readHolidayRows,
} from './holiday-rows.js';
import { isIcs } from './read-ics.js';
import type readCalendar from './read-ics.worker.js';
import { holidayKey, holidayNames, storeHolidays } from './stored-holidays.js';

const UNNAMED = 'Festivo';

const readIcsAside = inWorker<typeof readCalendar>({
  ...IMPORT_WORK,
  file: new URL('./read-ics.worker.js', import.meta.url),
  seconds: 30,
  tooHeavy: 'El calendario tiene demasiados eventos, o se repiten demasiado.',
});

/** Imports holidays, which are matched by calendar and day. */
@Injectable()
export class HolidayImport {
  constructor(
    private readonly db: EntityManager,
    private readonly changes: CalendarChanges,
    private readonly editor: RecordEditor,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async import(
    actor: Actor,
    request: ImportRequest<HolidayImportOptionsDto>,
  ): Promise<HolidayImportResultDto> {
    const { calendarId } = request.options;
    let terms = NO_MOVES;
    const result = await runImport(
      this.db,
      {
        columns: holidayColumns(calendarId !== undefined),
        read: isIcs(request.file) ? (file) => this.readIcs(actor, file, calendarId) : undefined,
        plan: (tx, rows) => this.plan(tx, actor, rows, request.options, (moves) => (terms = moves)),
      },
      request,
    );
    return { ...result, terms };
  }

  private async readIcs(actor: Actor, { bytes }: ImportFile, id?: number): Promise<PackedTable> {
    if (id === undefined)
      throw invalidFields({ calendarId: 'Elige a qué calendario van los días del archivo ICS.' });
    const calendars = await this.db.find(Calendar);
    const lineage = [id, ...ancestorsOf(calendars, id)];
    return readIcsAside({
      bytes,
      zone: this.clock.zone,
      thisYear: yearOf(this.clock.dayOf(actor.at)),
      places: calendars.filter((calendar) => lineage.includes(calendar.id)).map(({ name }) => name),
    });
  }

  private async plan(
    tx: EntityManager,
    actor: Actor,
    rows: Iterable<MappedRow<HolidayField>>,
    { calendarId: defaultId, seenTerms }: HolidayImportOptionsDto,
    onMoves: (terms: TermMovesDto) => void,
  ): Promise<ImportPlan> {
    await lockExclusive(tx, 'masterRecords');
    await requireCalendar(tx, 'calendarId', defaultId);
    const calendars = await tx.find(Calendar);
    const defaultName = calendars.find(({ id }) => id === defaultId)?.name;
    const { items, errors, leftOut, added, isMarked } = await readHolidayRows(
      rows,
      calendars,
      defaultName,
    );

    const names = await holidayNames(tx);
    const edits: (HolidayEdit & HolidayRow)[] = [];
    const tally = new Tally();
    for await (const { row, item } of inTurns(items.values())) {
      const before = names.get(holidayKey(item)) ?? null;
      const name = item.name || (before ?? UNNAMED);
      if (name === before) continue;
      const note = item.calendarId < 0 ? ' (calendario nuevo)' : '';
      edits.push({ ...item, before, after: name });
      tally.add(row, !before, () => describeHoliday({ ...item, name }) + note);
    }
    tally.unchanged = items.size - edits.length;

    const message =
      edits.length > LIMITS.importHolidays
        ? `No se pueden añadir o cambiar más de ${formatNumber(LIMITS.importHolidays)} festivos a la vez: divide el archivo.`
        : !isMarked && everyDayDoubt(edits.filter(({ before }) => !before));
    if (message) errors.unshift({ row: 0, message });
    else if (edits.length > 0) onMoves(await this.changes.foresee(tx, { holidays: edits }));

    const apply: ImportPlan['apply'] = async (entry) => {
      const ids = await this.addCalendars(tx, actor, added);
      const holidays = edits.map(({ calendarId, day, before, after }) => ({
        ...{ day, before, after },
        calendarId: ids.get(calendarId) ?? calendarId,
      }));
      await storeHolidays(tx, holidays);
      await this.audit.record(tx, actor, 'holiday.import', entry);
      const change = { holidays, addedCalendarIds: [...ids.values()] };
      const summary = importSummary(edits);
      onMoves(await this.changes.conclude(tx, actor, { summary, edits: change, seenTerms }));
    };
    return { errors, leftOut, tally, apply };
  }

  /** Resolves to the id that each has been given, by the one that it had in the plan. */
  private async addCalendars(
    tx: EntityManager,
    actor: Actor,
    added: readonly NamedCalendar[],
  ): Promise<Map<number | null, number>> {
    const ids = new Map<number | null, number>();
    for (const { id, name, parentId } of added) {
      const values = { name, parentId: ids.get(parentId) ?? parentId };
      ids.set(id, (await this.editor.create(tx, actor, CALENDARS, values)).id);
    }
    return ids;
  }
}

function importSummary(holidays: readonly HolidayRow[]): string {
  const names = [...new Set(holidays.map(({ calendar }) => calendar))];
  const where = names.length > 1 ? counted(names.length, 'calendario', 'calendarios') : names[0];
  return `Importación de ${counted(holidays.length, 'festivo', 'festivos')} en ${where}`;
}

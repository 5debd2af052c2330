import type { Calendar } from '#model/master-records/calendar.entity';
import { addDays, isWeekend, type Day } from '#platform/clock/days';
import { LeftOut, readRows, RowFault, type ReadRows } from '#platform/imports/read-rows';
import { dayReader } from '#platform/imports/typed-days';
import { looseKey, type MappedRow } from '#platform/tables/column-mapping';
import { parentFault } from './calendar-tree.js';
import { holidayColumns, type HolidayField } from './holiday-columns.js';
import { isHoliday } from './kind-of-day.js';

/** No run of holidays is this long, so a file that has one is likely to list every day. */
const SUSPECT_WEEKDAYS = 5;

export type NamedCalendar = Pick<Calendar, 'id' | 'name' | 'parentId'>;

export interface HolidayRow {
  /** Negative for a calendar that the file adds. */
  calendarId: number;
  calendar: string;
  day: Day;
  /** Empty where the file only marks the day as a holiday. */
  name: string;
}

export const dayFirst = (day: Day): string => day.split('-').reverse().join('/');

export function describeHoliday({ calendar, day, name }: Omit<HolidayRow, 'calendarId'>): string {
  return `${calendar} · ${dayFirst(day)} · ${name}`;
}

function* typedDays(rows: Iterable<MappedRow<HolidayField>>): Generator<string> {
  for (const { values } of rows) yield values.day ?? '';
}

/** `added` are the calendars that the file brings: those it names along with their parent. `isMarked` is whether a column says which days are holidays. */
export async function readHolidayRows(
  rows: Iterable<MappedRow<HolidayField>>,
  stored: readonly NamedCalendar[],
  defaultCalendar = '',
): Promise<ReadRows<HolidayRow> & { added: NamedCalendar[]; isMarked: boolean }> {
  const calendars = [...stored];
  const byName = new Map(stored.map((calendar) => [looseKey(calendar.name), calendar]));
  const readDay = await dayReader(typedDays(rows));

  const calendarOf = (name: string, parentName: string | undefined): NamedCalendar | RowFault => {
    if (!name) return new RowFault('Falta el calendario.');
    const known = byName.get(looseKey(name));
    if (!parentName) {
      return (
        known ??
        new RowFault(
          `No existe el calendario «${name}». Créalo antes, o di de cuál depende en una columna «Depende de».`,
        )
      );
    }
    const parent = byName.get(looseKey(parentName));
    if (!parent)
      return new RowFault(`No existe el calendario «${parentName}», del que depende «${name}».`);
    if (known) {
      return known.parentId === parent.id
        ? known
        : new RowFault(
            `«${known.name}» no depende de «${parent.name}». Para cambiarlo, edita el calendario.`,
          );
    }
    const fault = parentFault(calendars, undefined, parent.id);
    if (fault) return new RowFault(fault);
    const added = { id: -calendars.length, name, parentId: parent.id };
    calendars.push(added);
    byName.set(looseKey(name), added);
    return added;
  };

  let isMarked = false;
  const read = await readRows<HolidayField, HolidayRow>(rows, {
    columns: holidayColumns(false),
    identify: ({ calendar, day }) => `El ${dayFirst(day)} de ${calendar}`,
    read: (values) => {
      const day = readDay(values.day ?? '');
      if (day instanceof RowFault) return day;
      isMarked = 'holiday' in values || 'scoped' in values || 'working' in values;
      const isOff = isHoliday(day, values);
      if (isOff instanceof RowFault) return isOff;
      if (!isOff) return new LeftOut(`El ${dayFirst(day)} no es festivo.`);
      const calendar = calendarOf(values.calendar || defaultCalendar, values.parent);
      if (calendar instanceof RowFault) return calendar;
      return { calendarId: calendar.id, calendar: calendar.name, day, name: values.name ?? '' };
    },
  });
  return { ...read, added: calendars.slice(stored.length), isMarked };
}

/** Why these new holidays, which no column marks as such, may be just a list of days. */
export function everyDayDoubt(holidays: readonly HolidayRow[]): string | undefined {
  const listed = new Set(holidays.map(({ calendarId, day }) => `${calendarId} ${day}`));
  const startsRun = ({ calendarId, day: first }: HolidayRow): boolean => {
    for (let day = first, weekdays = 0; weekdays < SUSPECT_WEEKDAYS; day = addDays(day, 1)) {
      if (isWeekend(day)) continue;
      if (!listed.has(`${calendarId} ${day}`)) return false;
      weekdays += 1;
    }
    return true;
  };
  const first = holidays.find(startsRun);
  return (
    first &&
    `El archivo trae una semana entera desde el ${dayFirst(first.day)}, y no dice qué días son festivos. ` +
      'Elige la columna que lo dice o, si todos lo son, añade una columna «Festivo» con «Sí».'
  );
}

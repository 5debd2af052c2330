import type { Calendar } from '../../model/master-records/calendar.entity.js';
import type { Day } from '../../platform/clock/days.js';
import { readRows, RowFault, type ReadRows } from '../../platform/imports/read-rows.js';
import { dayReader } from '../../platform/imports/typed-days.js';
import { looseKey, type ColumnSpec, type MappedRow } from '../../platform/tables/column-mapping.js';
import { parentFault } from './calendar-tree.js';

export type HolidayField = 'calendar' | 'day' | 'name' | 'parent';
export type NamedCalendar = Pick<Calendar, 'id' | 'name' | 'parentId'>;

export interface HolidayRow {
  /** Negative for a calendar that the file adds. */
  calendarId: number;
  calendar: string;
  day: Day;
  name: string;
}

/** With a calendar for the rows that name none, that column is optional. */
export function holidayColumns(hasDefault: boolean): ColumnSpec<HolidayField>[] {
  return [
    {
      field: 'calendar',
      label: 'Calendario',
      required: !hasDefault,
      synonyms: ['calendario', 'ambito', 'municipio', 'isla', 'calendar'],
    },
    {
      field: 'day',
      label: 'Fecha',
      required: true,
      synonyms: ['fecha', 'fecha festivo', 'dia', 'date', 'day'],
    },
    {
      field: 'name',
      label: 'Nombre',
      required: true,
      synonyms: [
        'nombre',
        'festivo',
        'festividad',
        'fiesta',
        'denominacion',
        'descripcion',
        'motivo',
        'name',
      ],
    },
    { field: 'parent', label: 'Depende de', required: false, synonyms: ['depende de', 'parent'] },
  ];
}

const dayFirst = (day: Day): string => day.split('-').reverse().join('/');

export function describeHoliday({ calendar, day, name }: Omit<HolidayRow, 'calendarId'>): string {
  return `${calendar} · ${dayFirst(day)} · ${name}`;
}

/** `added` are the calendars that the file brings: those it names along with their parent. */
export function readHolidayRows(
  rows: readonly MappedRow<HolidayField>[],
  stored: readonly NamedCalendar[],
  defaultCalendar = '',
): ReadRows<HolidayRow> & { added: NamedCalendar[] } {
  const calendars = [...stored];
  const byName = new Map(stored.map((calendar) => [looseKey(calendar.name), calendar]));
  const readDay = dayReader(rows.map(({ values }) => values.day ?? ''));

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

  const read = readRows<HolidayField, HolidayRow>(rows, {
    columns: holidayColumns(false),
    identify: ({ calendar, day }) => `El ${dayFirst(day)} de ${calendar}`,
    read: ({ name, ...values }) => {
      const day = readDay(values.day ?? '');
      if (day instanceof RowFault) return day;
      if (!name) return new RowFault(`Falta el nombre del festivo del ${dayFirst(day)}.`);
      const calendar = calendarOf(values.calendar || defaultCalendar, values.parent);
      if (calendar instanceof RowFault) return calendar;
      return { calendarId: calendar.id, calendar: calendar.name, day, name };
    },
  });
  return { ...read, added: calendars.slice(stored.length) };
}

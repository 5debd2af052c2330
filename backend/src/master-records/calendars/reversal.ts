import type { CalendarEdits, HolidayEdit } from '#model/master-records/calendar-change.entity';
import { conflict } from '#platform/http/api-error';
import { counted, formatNumber } from '#platform/text/spanish';
import { parentFault } from './calendar-tree.js';
import { dayFirst, type NamedCalendar } from './holiday-rows.js';
import { holidayKey } from './stored-holidays.js';

/** When a change has more days than this, they are counted instead of named. */
const NAMED_DAYS = 3;

export interface Reversal {
  edits: CalendarEdits;
  /** The same in words, with what has to stay. */
  steps: string[];
}

/** The edits that undo a change. What a later change has touched is that one's, and stays. */
export function reversalOf(
  { holidays = [], parent, addedCalendarIds = [] }: CalendarEdits,
  later: readonly CalendarEdits[],
  calendars: readonly NamedCalendar[],
): Reversal {
  const names = new Map<number | null, string>(calendars.map(({ id, name }) => [id, name]));
  const touched = new Set(later.flatMap((edits) => edits.holidays?.map(holidayKey) ?? []));
  const reversed = holidays
    .filter((edit) => names.has(edit.calendarId) && !touched.has(holidayKey(edit)))
    .map((edit) => ({ ...edit, before: edit.after, after: edit.before }));
  const added = addedCalendarIds.filter((id) => names.has(id));
  const edits: CalendarEdits = { holidays: reversed, addedCalendarIds: added };

  const which = (isOne: (edit: HolidayEdit) => boolean): string | undefined => {
    const days = reversed.filter(isOne);
    if (days.length > NAMED_DAYS) return counted(days.length, 'día', 'días');
    return days.map((edit) => `${dayFirst(edit.day)} (${names.get(edit.calendarId)})`).join(', ');
  };
  const steps = Object.entries({
    'Festivos que se quitan': which(({ after }) => after === null),
    'Festivos que vuelven': which(({ before }) => before === null),
    'Festivos que recuperan su nombre': which(
      ({ before, after }) => before !== null && after !== null,
    ),
    'Lo que no se toca, porque se cambió o se eliminó después':
      holidays.length > reversed.length &&
      counted(holidays.length - reversed.length, 'día', 'días'),
    'Calendarios que se eliminan, si quedan vacíos y sin uso':
      added.length > 0 && formatNumber(added.length),
  }).flatMap(([step, days]) => (days ? `${step}: ${days}.` : []));

  if (!parent || !names.has(parent.calendarId)) return { edits, steps };
  const { calendarId, before, after } = parent;
  const name = names.get(calendarId);
  if (later.some((other) => other.parent?.calendarId === calendarId))
    return { edits, steps: [`${name} se queda como está, porque se cambió después.`] };
  const fault = before && parentFault(calendars, calendarId, before);
  if (fault) throw conflict('cannot_undo', `${name} no puede volver a donde estaba. ${fault}`);
  return {
    edits: { parent: { calendarId, before: after, after: before } },
    steps: [
      `${name} vuelve a ${before ? `depender de ${names.get(before)}` : 'ser independiente'}.`,
    ],
  };
}

import type { EntityManager } from 'typeorm';
import type { CalendarEdits } from '#model/master-records/calendar-change.entity';
import { yearOf, type Day } from '#platform/clock/days';
import type { WorkingCalendar } from './terms.js';

export type CalendarBook = (calendarId: number) => WorkingCalendar;

/**
 * Every calendar, in one query however many deadlines are then worked out. With `edits`, as they
 * would be after them.
 */
export async function loadCalendars(
  db: EntityManager,
  { holidays = [], parent }: CalendarEdits = {},
): Promise<CalendarBook> {
  const rows = await db.query<{ id: number; parent_id: number | null; days: Day[] }[]>(
    `SELECT id, parent_id, to_json(ARRAY(SELECT day FROM holiday WHERE calendar_id = calendar.id)) AS days
     FROM calendar`,
  );
  const parents = new Map(rows.map((row) => [row.id, row.parent_id]));
  const own = new Map(rows.map(({ id, days }) => [id, new Set(days)]));
  if (parent) parents.set(parent.calendarId, parent.after);
  for (const { calendarId, day, after } of holidays)
    own.get(calendarId)?.[after === null ? 'delete' : 'add'](day);

  const calendarOf: CalendarBook = (calendarId) => {
    const chain = new Set<number>();
    let id: number | null | undefined = calendarId;
    for (; id && !chain.has(id); id = parents.get(id)) chain.add(id);
    const days = [...chain].map((link) => [...(own.get(link) ?? [])]);
    return {
      holidays: new Set(days.flat()),
      // An island's own day says nothing of whether the region's have been loaded.
      loadedYears: new Set(days.at(-1)?.map(yearOf)),
    };
  };
  const known = new Map<number, WorkingCalendar>();
  return (id) => known.get(id) ?? (known.set(id, calendarOf(id)).get(id) as WorkingCalendar);
}

import type { EntityManager } from 'typeorm';
import { Calendar, Holiday } from '../model/master-records/calendar.entity.js';
import { yearOf } from '../platform/clock/days.js';
import type { WorkingCalendar } from './terms.js';

export type CalendarBook = (calendarId: number) => WorkingCalendar;

/** Every calendar, in two queries however many deadlines are then worked out. */
export async function loadCalendars(db: EntityManager): Promise<CalendarBook> {
  const parents = new Map((await db.find(Calendar)).map(({ id, parentId }) => [id, parentId]));
  const holidays = await db.find(Holiday);
  const calendarOf: CalendarBook = (calendarId) => {
    const chain = new Set<number>();
    let id: number | null | undefined = calendarId;
    for (; id && !chain.has(id); id = parents.get(id)) chain.add(id);
    const root = [...chain].at(-1);
    const days = holidays.filter((holiday) => chain.has(holiday.calendarId));
    return {
      holidays: new Set(days.map(({ day }) => day)),
      // An island's own day says nothing of whether the region's have been loaded.
      loadedYears: new Set(days.filter((h) => h.calendarId === root).map((h) => yearOf(h.day))),
    };
  };
  const known = new Map<number, WorkingCalendar>();
  return (id) => known.get(id) ?? (known.set(id, calendarOf(id)).get(id) as WorkingCalendar);
}

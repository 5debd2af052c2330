import type { Calendar, Holiday } from '#model/master-records/calendar.entity';
import { stampOf } from '#platform/saves/seen';

/** A record is plain columns, and its screen shows them all. */
export function recordStamp(record: object): string {
  return stampOf({ ...record });
}

/** Deleting a calendar deletes its holidays, so they are part of what was seen. */
export function calendarStamp(calendar: Calendar, holidays: readonly Holiday[]): string {
  return stampOf([recordStamp(calendar), holidays.map(recordStamp).sort()]);
}

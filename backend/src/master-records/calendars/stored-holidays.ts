import type { EntityManager } from 'typeorm';
import { storeRecords } from '#master-records/store-records';
import type { HolidayEdit } from '#model/master-records/calendar-change.entity';
import { Holiday } from '#model/master-records/calendar.entity';
import { readInBatches } from '#platform/database/batches';

export const holidayKey = ({ calendarId, day }: Pick<Holiday, 'calendarId' | 'day'>): string =>
  `${calendarId} ${day}`;

/** Gives each stored holiday's name, by its `holidayKey`. */
export async function holidayNames(db: EntityManager): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for await (const holiday of readInBatches(db, db.createQueryBuilder(Holiday, 'holiday')))
    names.set(holidayKey(holiday), holiday.name);
  return names;
}

export async function storeHolidays(tx: EntityManager, edits: HolidayEdit[]): Promise<void> {
  const gone = edits.filter(({ after }) => after === null);
  await tx.query(
    'DELETE FROM holiday WHERE (calendar_id, day) IN (SELECT * FROM unnest($1::integer[], $2::date[]))',
    [gone.map(({ calendarId }) => calendarId), gone.map(({ day }) => day)],
  );
  const kept = edits.flatMap(({ calendarId, day, after: name }) =>
    name === null ? [] : { calendarId, day, name },
  );
  await storeRecords(tx, Holiday, kept, ['calendarId', 'day']);
}

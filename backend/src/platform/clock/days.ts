import { DateTime } from 'luxon';

/** A calendar day, `YYYY-MM-DD`. It has no zone until it is turned into an instant. */
export type Day = string;

const ISO_DAY = 'yyyy-MM-dd';
export const DAY_MS = 86_400_000;
const LONG_DAY = new Intl.DateTimeFormat('es-ES', { dateStyle: 'long', timeZone: 'UTC' });
const ZONE_NAMES: Record<string, string> = {
  'Atlantic/Canary': 'hora canaria',
  'Europe/Madrid': 'hora peninsular',
};

function parse(day: Day, zone = 'utc'): DateTime {
  return DateTime.fromISO(day, { zone });
}

export function isDay(value: unknown): value is Day {
  if (typeof value !== 'string' || !/^2[01]\d\d-\d\d-\d\d$/.test(value)) return false;
  // The 30th of February would come back as a day of March.
  return new Date(value).getUTCDate() === Number(value.slice(8));
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Date to date, or to the last day of a shorter month. */
export function addMonths(day: Day, months: number): Day {
  return parse(day).plus({ months }).toFormat(ISO_DAY);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The 24-hour spans up to the same time of day some days later. Where the clocks change, it has a fraction. */
export function spansToSameTime(instant: Date, days: number, zone: string): number {
  const later = DateTime.fromJSDate(instant, { zone }).plus({ days });
  return (later.toMillis() - instant.getTime()) / DAY_MS;
}

export function isWeekend(day: Day): boolean {
  return new Date(day).getUTCDay() % 6 === 0;
}

export function yearOf(day: Day): number {
  return Number(day.slice(0, 4));
}

/** Looking a zone's offset up is slow, and a list or a job asks for the same few thousands of times. */
const known = new Map<string, string | number>();

function remembered<Value extends string | number>(key: string, workOut: () => Value): Value {
  if (known.size > 10_000) known.clear();
  if (!known.has(key)) known.set(key, workOut());
  return known.get(key) as Value;
}

export function dayOf(instant: Date, zone: string): Day {
  return remembered(`day ${zone} ${Math.floor(instant.getTime() / 60_000)}`, () =>
    DateTime.fromJSDate(instant, { zone }).toFormat(ISO_DAY),
  );
}

/** «12 de enero de 2027, 23:59 (hora canaria)», for mail, where no browser can format it. */
export function spelledOut(instant: Date, zone: string, timeFormat = 'HH:mm'): string {
  const time = DateTime.fromJSDate(instant, { zone }).setLocale('es');
  return `${time.toFormat(`d 'de' MMMM 'de' yyyy, ${timeFormat}`)} (${ZONE_NAMES[zone] ?? time.offsetNameLong})`;
}

export function hourOf(instant: Date, zone: string): number {
  return DateTime.fromJSDate(instant, { zone }).hour;
}

export function startOfDay(day: Day, zone: string): Date {
  return parse(day, zone).startOf('day').toJSDate();
}

/** The day's last millisecond: 23:59:59.999 in the zone. */
export function endOfDay(day: Day, zone: string): Date {
  return new Date(remembered(`end ${zone} ${day}`, () => parse(day, zone).endOf('day').toMillis()));
}

/** The last millisecond of a minute, given as `HH:mm`. */
export function endOfMinute(day: Day, time: string, zone: string): Date {
  const [hour, minute] = time.split(':').map(Number);
  return parse(day, zone).set({ hour, minute }).endOf('minute').toJSDate();
}

/** «12 de enero de 2027». */
export function spelledDay(day: Day): string {
  return LONG_DAY.format(Date.parse(day));
}

import { DateTime } from 'luxon';

/** A calendar day, `YYYY-MM-DD`. It has no zone until it is turned into an instant. */
export type Day = string;

const ISO_DAY = 'yyyy-MM-dd';
const ZONE_NAMES: Record<string, string> = {
  'Atlantic/Canary': 'hora canaria',
  'Europe/Madrid': 'hora peninsular',
};

function parse(day: Day, zone = 'utc'): DateTime {
  return DateTime.fromISO(day, { zone });
}

export function isDay(value: unknown): value is Day {
  return typeof value === 'string' && /^2[01]\d\d-\d\d-\d\d$/.test(value) && parse(value).isValid;
}

export function addDays(day: Day, days: number): Day {
  return parse(day).plus({ days }).toFormat(ISO_DAY);
}

/** Date to date, or to the last day of a shorter month. */
export function addMonths(day: Day, months: number): Day {
  return parse(day).plus({ months }).toFormat(ISO_DAY);
}

export function daysBetween(from: Day, to: Day): number {
  return parse(to).diff(parse(from), 'days').days;
}

export function isWeekend(day: Day): boolean {
  return parse(day).weekday > 5;
}

export function yearOf(day: Day): number {
  return Number(day.slice(0, 4));
}

export function dayOf(instant: Date, zone: string): Day {
  return DateTime.fromJSDate(instant, { zone }).toFormat(ISO_DAY);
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
  return parse(day, zone).endOf('day').toJSDate();
}

/** The last millisecond of a minute, given as `HH:mm`. */
export function endOfMinute(day: Day, time: string, zone: string): Date {
  const [hour, minute] = time.split(':').map(Number);
  return parse(day, zone).set({ hour, minute }).endOf('minute').toJSDate();
}

/** «12 de enero de 2027». */
export function spelledDay(day: Day): string {
  return parse(day).setLocale('es').toFormat("d 'de' MMMM 'de' yyyy");
}

import ICAL from 'ical.js';
import { DateTime } from 'luxon';
import { addDays, daysBetween, isDay, yearOf, type Day } from '#platform/clock/days';
import { ApiError, badRequest } from '#platform/http/api-error';
import { inMegabytes, LIMITS } from '#platform/limits';
import type { MappedRow, MappedTable } from '#platform/tables/column-mapping';
import { decodeText } from '#platform/tables/decode-text';
import { tooManyRows } from '#platform/tables/table-rows';
import { folded } from '#platform/text/spanish';
import { tidyText } from '#platform/text/tidy';
import type { HolidayField } from './holiday-columns.js';
import { namesNoHoliday } from './kind-of-day.js';

// Many programs write a day as «DTSTART:20270106», without saying that it has no time.
ICAL.design.strict = false;

/** August is the longest that any office closes. */
const LONGEST_DAYS = 31;
const MOST_REPEATS = 400;
const NAME_CHARACTERS = 402;
/** How Google's calendars of holidays describe a day that is only marked, such as Mother's Day. */
const OBSERVANCE = /^(observance|celebracion?|conmemoracion|commemoracio|ospakizuna)\s*($|\n)/;
/** This is how those calendars describe a holiday of some regions only. */
const REGIONAL = /^(?:public holiday in|(?:d[ií]a )?(?:festivo|festiu|feriado) (?:en|a)) (.+)/i;

export interface IcsSetting {
  /** The portal's. */
  zone: string;
  thisYear: number;
  /** The chosen calendar's name, and those of the calendars that it extends. */
  places: string[];
}

type Row = MappedRow<HolidayField>;
type Outcome = Pick<Row, 'fault' | 'leftOut'>;
type Occurrence = Pick<ICAL.Event, 'startDate' | 'endDate'> & { item: ICAL.Event };

export function isIcs(bytes: Buffer): boolean {
  return /^\W*BEGIN:VCALENDAR/i.test(bytes.toString('latin1', 0, 100).replaceAll('\0', ''));
}

/** One row for each day of each event, numbered by the line on which the event begins. */
export function readIcs(bytes: Buffer, setting: IcsSetting): MappedTable<HolidayField> {
  if (bytes.length > LIMITS.icsBytes)
    throw new ApiError(413, 'too_large', `Un ICS admite hasta ${inMegabytes(LIMITS.icsBytes)}.`);
  const text = decodeText(bytes).trim();
  const lines = text.split(/\r*\n|\r/);
  const starts = lines.flatMap((line, index) => (/^BEGIN:VEVENT/i.test(line) ? index + 1 : []));
  // An editor may leave spaces after a line. Before a folded one, they are part of its text.
  const trimmed = lines.map((line, at) =>
    /^[ \t]/.test(lines[at + 1] ?? '') ? line : line.trimEnd(),
  );
  const events = eventsOf(trimmed.join('\r\n'));
  if (events.length === 0) throw badRequest('empty_table', 'El calendario no tiene ningún evento.');

  const exceptions = new Map<unknown, ICAL.Component[]>();
  const series = new Set<unknown>();
  let lastYear = setting.thisYear;
  for (const event of events) {
    const uid = event.getFirstPropertyValue('uid');
    if (event.hasProperty('recurrence-id'))
      exceptions.set(uid, [...(exceptions.get(uid) ?? []), event]);
    else if (event.hasProperty('rrule') || event.hasProperty('rdate')) series.add(uid);
    const year = parseInt(writtenStart(event));
    if (year > lastYear) lastYear = year;
  }

  const rows: Row[] = [];
  const days = new Set<string | undefined>();
  for (const [index, component] of events.entries()) {
    const uid = component.getFirstPropertyValue('uid');
    const isException = component.hasProperty('recurrence-id');
    if (isException && series.has(uid)) continue;
    const changed = isException ? [] : (exceptions.get(uid) ?? []);
    for (const row of rowsOf(component, changed, { ...setting, lastYear })) {
      // Two events on one day are one holiday.
      const day = row.values?.holiday === 'Sí' ? row.values.day : undefined;
      if (day && days.has(day)) continue;
      days.add(day);
      if (rows.push({ values: {}, ...row, number: starts[index] ?? 1 }) > LIMITS.importRows)
        throw tooManyRows();
    }
  }
  return { headers: [], mapping: { day: [], name: [] }, rows, sheet: null, sheets: [] };
}

function eventsOf(text: string): ICAL.Component[] {
  try {
    const parsed = ICAL.parse(text) as unknown[];
    const calendars = (typeof parsed[0] === 'string' ? [parsed] : parsed) as unknown[][];
    return calendars.flatMap((jcal) => {
      const calendar = new ICAL.Component(jcal);
      const zones = calendar.getAllSubcomponents('vtimezone');
      if (!zones.flatMap((zone) => zone.getAllSubcomponents().flatMap(rulesOf)).every(isYearly))
        throw new RangeError();
      return calendar.getAllSubcomponents('vevent');
    });
  } catch {
    throw badRequest('invalid_ics', 'El calendario está dañado o incompleto. Expórtalo de nuevo.');
  }
}

function rowsOf(
  component: ICAL.Component,
  exceptions: ICAL.Component[],
  setting: IcsSetting & { lastYear: number },
): Partial<Row>[] {
  const event = new ICAL.Event(component, { exceptions: [] });
  try {
    // ical.js would read the 30th of February as a day of March.
    if (!DateTime.fromISO(writtenStart(component).slice(0, 10)).isValid) throw new RangeError();
    for (const exception of exceptions) event.relateException(exception);
    return occurrencesOf(event, setting).flatMap((occurrence): Partial<Row>[] => {
      const name = nameOf(occurrence.item) || nameOf(event);
      const days = ruledOut(occurrence.item, setting.places) ?? daysOf(occurrence, setting.zone);
      if (!Array.isArray(days)) return [explained(name, days)];
      const holiday = namesNoHoliday(name) ? 'No' : 'Sí';
      return days.map((day) => ({ values: { day, name, holiday } }));
    });
  } catch (error) {
    const fault = error instanceof ApiError ? error.message : 'tiene una fecha que no se entiende';
    return [explained(nameOf(event), { fault })];
  }
}

const writtenStart = (event: ICAL.Component): string =>
  String(event.getFirstProperty('dtstart')?.jCal[3]);

const nameOf = ({ summary }: ICAL.Event): string =>
  tidyText(String(summary ?? '')).slice(0, NAME_CHARACTERS);

function explained(name: string, { fault, leftOut }: Outcome): Outcome {
  const sentence = `${name ? `«${name}»` : 'El evento'} ${fault ?? leftOut}.`;
  return fault ? { fault: sentence } : { leftOut: sentence };
}

const rulesOf = (component: ICAL.Component): ICAL.Recur[] =>
  component.getAllProperties('rrule').map((property) => property.getFirstValue() as ICAL.Recur);

const isYearly = ({ freq }: ICAL.Recur): boolean => freq === 'YEARLY';

/** With a rule that no day fits, such as «daily, on 30 February», ical.js fills the memory searching. */
function isSafe({ freq, interval, parts }: ICAL.Recur): boolean {
  const hasOnly = (...allowed: string[]): boolean =>
    Object.keys(parts).every((part) => allowed.includes(part));
  if (interval > MOST_REPEATS) return false;
  if (freq === 'MONTHLY') return hasOnly('BYDAY', 'BYMONTHDAY', 'BYSETPOS');
  const onWeekdays = hasOnly('BYDAY') && !/\d/.test(String(parts.BYDAY));
  if (freq === 'DAILY') return interval === 1 ? onWeekdays : hasOnly();
  return freq === 'YEARLY' || (freq === 'WEEKLY' && onWeekdays);
}

/**
 * A yearly event with no end is taken from this year to the last that the file mentions. Any
 * further, and a year would count as loaded with only a few of its holidays.
 */
function occurrencesOf(
  event: ICAL.Event,
  { thisYear, lastYear }: { thisYear: number; lastYear: number },
): Occurrence[] {
  if (!event.isRecurring())
    return [{ item: event, startDate: event.startDate, endDate: event.endDate }];
  const rules = rulesOf(event.component);
  const endless = rules.filter((rule) => !rule.isFinite());
  const tooMany = badRequest('invalid_ics', 'se repite demasiadas veces para ser un festivo');
  if (ruledOut(event, [])?.leftOut || isAppointment(event))
    return [{ item: event, startDate: event.startDate, endDate: event.endDate }];
  if (!endless.every(isYearly)) throw tooMany;
  if (!rules.every(isSafe))
    throw badRequest('invalid_ics', 'se repite de una forma que no se entiende');

  const occurrences: Occurrence[] = [];
  // With no rule, ical.js gives the added dates and leaves out the first.
  if (rules.length === 0) event.component.addPropertyWithValue('rdate', event.startDate);
  const starts = event.iterator();
  for (let start = starts.next(); start; start = starts.next()) {
    if (endless.length > 0 && start.year > lastYear) break;
    if (endless.length > 0 && start.year < thisYear) continue;
    if (occurrences.push(event.getOccurrenceDetails(start)) > MOST_REPEATS) throw tooMany;
  }
  return occurrences;
}

function ruledOut({ component, description }: ICAL.Event, places: string[]): Outcome | undefined {
  if (/cancelled/i.test(String(component.getFirstPropertyValue('status'))))
    return { leftOut: 'está cancelado' };
  const text = String(description ?? '').slice(0, 1000);
  if (OBSERVANCE.test(folded(text))) return { leftOut: 'es una celebración, y no un festivo' };
  const regions = REGIONAL.exec(text)?.[1];
  if (!regions || places.some((place) => folded(regions).includes(folded(place)))) return undefined;
  return {
    fault: `solo es festivo en ${tidyText(regions)}. Omítelo y, si también lo es aquí, añádelo a mano`,
  };
}

/** A day that loses an hour to summer time, and ends at 23:59, is still longer than this. */
function isAppointment({ startDate, endDate }: Omit<Occurrence, 'item'>): boolean {
  return !startDate.isDate && endDate.toUnixTime() - startDate.toUnixTime() < 22 * 3600;
}

function daysOf(occurrence: Occurrence, zone: string): Day[] | Outcome {
  if (isAppointment(occurrence)) return { leftOut: 'no dura todo el día' };
  const span = spanOf(occurrence, zone);
  if (!span)
    return { fault: 'no empieza y acaba a medianoche, y no se sabe qué días son festivos' };
  const [first, end] = span;
  if (!isDay(first)) return { leftOut: `es del año ${yearOf(first)}` };
  // The end is the day after the last, though some programs repeat the first day there.
  const length = Math.max(daysBetween(first, end), 1);
  if (length > LONGEST_DAYS) return { fault: `dura más de ${LONGEST_DAYS} días` };
  return Array.from({ length }, (_none, index) => addDays(first, index));
}

/** An event with times is whole days if it goes from midnight to midnight, in its zone or in ours. */
function spanOf({ item, startDate, endDate }: Occurrence, zone: string): [Day, Day] | undefined {
  const times = [startDate, endDate];
  const written = times.map((time) => DateTime.fromISO(time.toString(), { zone: 'utc' }));
  const calendarZone = item.component.parent?.getFirstPropertyValue('x-wr-timezone');
  const zones = startDate.zone === ICAL.Timezone.utcTimezone ? [calendarZone ?? zone, zone] : [];
  const readings = [
    ...zones.map((other) => written.map((time) => time.setZone(String(other)))),
    written,
  ];
  for (const [start, end] of readings) {
    const next = end?.plus({ minutes: 1 });
    if (start?.toFormat('HH:mm') === '00:00' && next?.hour === 0 && next.minute <= 1)
      return [start.toISODate() as Day, next.toISODate() as Day];
  }
  return undefined;
}

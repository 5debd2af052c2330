// How terms are counted, after article 30 of Ley 39/2015.
import { addDays, addMonths, isWeekend, yearOf, type Day } from '#platform/clock/days';

export const TERM_UNITS = ['habiles', 'naturales', 'meses'] as const;
export type TermUnit = (typeof TERM_UNITS)[number];

export interface Term {
  amount: number;
  unit: TermUnit;
}

export interface WorkingCalendar {
  holidays: ReadonlySet<Day>;
  /** The years whose holidays are known. Absent when there is nothing more to know. */
  loadedYears?: ReadonlySet<number>;
}

export interface TermEnd {
  dueDate: Day;
  /** The term reaches a year that is not loaded, so the date may still move later. */
  provisional: boolean;
}

/** The national holidays that no region can move, as `MM-DD`. */
const FIXED_HOLIDAYS = [
  '01-01',
  '01-06',
  '05-01',
  '08-15',
  '10-12',
  '11-01',
  '12-06',
  '12-08',
  '12-25',
];

function isLoaded(day: Day, { loadedYears }: WorkingCalendar): boolean {
  return loadedYears?.has(yearOf(day)) ?? true;
}

export function isWorkingDay(day: Day, calendar: WorkingCalendar): boolean {
  if (isWeekend(day) || calendar.holidays.has(day)) return false;
  return isLoaded(day, calendar) || !FIXED_HOLIDAYS.includes(day.slice(5));
}

/** Day 1 is the day after the notice, and the last day is always a working one. */
export function endOfTerm(notice: Day, { amount, unit }: Term, calendar: WorkingCalendar): TermEnd {
  let provisional = false;
  const workingDayFrom = (first: Day): Day => {
    for (let day = first; ; day = addDays(day, 1)) {
      provisional ||= !isLoaded(day, calendar);
      if (isWorkingDay(day, calendar)) return day;
    }
  };
  let dueDate = notice;
  if (unit === 'habiles') {
    for (let counted = 0; counted < amount; counted += 1) {
      dueDate = workingDayFrom(addDays(dueDate, 1));
    }
  } else {
    dueDate = workingDayFrom((unit === 'meses' ? addMonths : addDays)(notice, amount));
  }
  return { dueDate, provisional };
}

/** Counts the working days after today, up to and including the last day, on which it is zero. */
export function workingDaysLeft(today: Day, lastDay: Day, calendar: WorkingCalendar): number {
  let left = 0;
  for (let day = addDays(today, 1); day <= lastDay; day = addDays(day, 1)) {
    if (isWorkingDay(day, calendar)) left += 1;
  }
  return left;
}

import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { endOfTerm, isWorkingDay, workingDaysLeft } from './terms.js';
import { addDays, dayOf, endOfDay } from '#platform/clock/days';
import {
  awaitsOpening,
  DAYS_TO_OPEN,
  lengthened,
  notifiedAt,
  notifiedOnAccess,
  type NotifiedTerm,
  openedAt,
  recounted,
  takenBack,
} from './notified-term.js';

const ZONE = 'Atlantic/Canary';
const calendarOf = (days: string[]) => ({ holidays: new Set(days) });
const lastDayOf = ({ deadline }: { deadline: Date }) => dayOf(deadline, ZONE);

function notified(noticeDay: string, workingDays: number, holidays: string[] = []): NotifiedTerm {
  const term = { amount: workingDays, unit: 'habiles' } as const;
  const deadline = endOfDay(endOfTerm(noticeDay, term, calendarOf(holidays)).dueDate, ZONE);
  return { noticeDay, workingDays, addedDays: 0, deadline, deadlineIsProvisional: false };
}

describe('a term whose holiday has been removed', () => {
  const term = notified('2026-03-02', 10, ['2026-03-05']);

  it('keeps the notified day, or the next one if that becomes a holiday', () => {
    expect(lastDayOf(recounted(term, calendarOf([]), ZONE))).toBe('2026-03-17');
    expect(lastDayOf(recounted(term, calendarOf(['2026-03-17']), ZONE))).toBe('2026-03-18');
  });

  it('is lengthened from the notified day', () => {
    expect(lastDayOf(lengthened(term, 2, calendarOf([]), ZONE))).toBe('2026-03-19');
  });
});

it('is provisional while it reaches a year that is not loaded', () => {
  const upTo = (...years: number[]) => ({ ...calendarOf([]), loadedYears: new Set(years) });
  const term = notified('2027-12-15', 10);
  const longer = { ...term, ...lengthened(term, 5, upTo(2027), ZONE) };
  expect(longer.deadlineIsProvisional).toBe(true);
  expect(recounted(longer, upTo(2027, 2028), ZONE).deadlineIsProvisional).toBe(false);
});

it('through any changes of calendar and extensions only moves later, to the end of a working day', () => {
  const day = (max: number) => fc.nat(max).map((offset) => addDays('2026-03-10', offset));
  const holidays = fc.array(day(50), { maxLength: 12 });
  const steps = fc.array(fc.tuple(holidays, fc.integer({ min: 1, max: 5 })), { maxLength: 2 });
  const start = fc.tuple(day(15), fc.integer({ min: 1, max: 10 }), holidays);
  holds(
    fc.property(start, steps, (first, changes) => {
      let term = notified(...first);
      for (const [days, extra] of changes) {
        const calendar = calendarOf(days);
        const counted = { ...term, ...recounted(term, calendar, ZONE) };
        const longer = { ...counted, ...lengthened(counted, extra, calendar, ZONE) };
        expect(counted.deadline >= term.deadline).toBe(true);
        expect(workingDaysLeft(lastDayOf(counted), lastDayOf(longer), calendar)).toBe(extra);
        for (const moved of [counted, longer]) {
          expect(isWorkingDay(lastDayOf(moved), calendar)).toBe(true);
          expect(moved.deadline).toEqual(endOfDay(lastDayOf(moved), ZONE));
          // The job recounts on every run, so a settled term must stay where it is.
          expect(recounted(moved, calendar, ZONE).deadline).toEqual(moved.deadline);
        }
        term = longer;
      }
    }),
  );
});

it('taken back, ends no sooner than it first did, nor without three working days to act', () => {
  const day = (max: number) => fc.nat(max).map((offset) => addDays('2026-03-10', offset));
  const holidays = fc.array(day(30), { maxLength: 12 });
  let shortened = 0;
  holds(
    fc.property(holidays, holidays, day(25), (real, mistaken, today) => {
      const first = notified('2026-03-09', 10, real);
      const term = { ...first, ...recounted(first, calendarOf([...real, ...mistaken]), ZONE) };
      const [earlier, calendar] = [{ ...first, lastDay: lastDayOf(first) }, calendarOf(real)];
      const setting = { calendar, today, zone: ZONE };
      expect(takenBack({ ...term, addedDays: 1 }, earlier, setting)).toBeUndefined();

      const back = { ...term, ...takenBack(term, earlier, setting) };
      const left = (any: NotifiedTerm) => workingDaysLeft(today, lastDayOf(any), calendar);
      expect(back.deadline >= first.deadline && back.deadline <= term.deadline).toBe(true);
      expect(left(back)).toBe(Math.min(left(term), Math.max(left(first), 3)));
      expect(recounted(back, calendar, ZONE).deadline).toEqual(back.deadline);
      if (back.deadline < term.deadline) shortened += 1;
    }),
  );
  expect(shortened).toBeGreaterThan(20);
});

it('never ends a term from access before one from issue, nor after the latest that was shown', () => {
  const day = fc.integer({ min: 0, max: 60 }).map((days) => addDays('2026-03-01', days));
  holds(
    fc.property(
      day,
      fc.nat(DAYS_TO_OPEN),
      fc.integer({ min: 1, max: 20 }),
      fc.array(day),
      (issued, wait, days, holidays) => {
        const [calendar, zone] = [{ holidays: new Set(holidays) }, 'Atlantic/Canary'];
        const at = endOfDay(issued, zone);
        const latest = notifiedOnAccess(at, days, calendar, zone);
        const { deadline } = openedAt(
          latest,
          endOfDay(addDays(issued, wait), zone),
          calendar,
          zone,
        );
        expect(+deadline).toBeGreaterThanOrEqual(+notifiedAt(at, days, calendar, zone).deadline);
        expect(+deadline).toBeLessThanOrEqual(+latest.deadline);
        expect(awaitsOpening(latest, addDays(issued, wait))).toBe(wait < DAYS_TO_OPEN);
      },
    ),
  );
});

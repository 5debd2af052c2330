import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { addDays } from '#platform/clock/days';
import { endOfTerm, TERM_UNITS, workingDaysLeft } from './terms.js';

const CANARIAS = ['2026-04-02', '2026-04-03', '2026-12-25', '2027-01-01', '2027-01-06'];
const HOLIDAYS = {
  none: [],
  Canarias: CANARIAS,
  Tenerife: [...CANARIAS, '2026-02-02'],
  'Gran Canaria': [...CANARIAS, '2026-09-08'],
};
const calendarOf = (days: string[]) => ({ holidays: new Set(days) });

it.each([
  ['2023-06-20', 10, 'habiles', 'Canarias', '2023-07-04'],
  ['2026-07-31', 5, 'habiles', 'none', '2026-08-07'],
  ['2026-09-07', 1, 'habiles', 'Gran Canaria', '2026-09-09'],
  ['2026-09-07', 1, 'habiles', 'Tenerife', '2026-09-08'],
  ['2026-03-10', 1, 'meses', 'none', '2026-04-10'],
  ['2026-01-31', 1, 'meses', 'none', '2026-03-02'],
  ['2026-04-01', 15, 'naturales', 'Canarias', '2026-04-16'],
  ['2026-04-01', 1, 'naturales', 'Canarias', '2026-04-06'],
  ['2026-12-23', 10, 'habiles', 'Canarias', '2027-01-11'],
  ['2026-01-26', 10, 'habiles', 'Tenerife', '2026-02-10'],
  ['2026-01-26', 10, 'habiles', 'Gran Canaria', '2026-02-09'],
] as const)(
  'from %s, %i %s with the holidays of %s end on %s',
  (notice, amount, unit, place, dueDate) => {
    expect(endOfTerm(notice, { amount, unit }, calendarOf(HOLIDAYS[place]))).toEqual({
      dueDate,
      provisional: false,
    });
  },
);

describe('a year that is not loaded', () => {
  const calendar = { holidays: new Set<string>(), loadedYears: new Set([2028]) };
  const twoDaysFrom = (notice: string) =>
    endOfTerm(notice, { amount: 2, unit: 'habiles' }, calendar);

  it('counts the fixed national holidays, and makes the date provisional', () => {
    expect(twoDaysFrom('2028-12-28')).toEqual({ dueDate: '2029-01-02', provisional: true });
  });

  it('does not touch a term that stays in a loaded one', () => {
    expect(twoDaysFrom('2028-12-22')).toEqual({ dueDate: '2028-12-26', provisional: false });
  });
});

describe('any term', () => {
  const day = (max: number) => fc.nat(max).map((offset) => addDays('2026-01-01', offset));
  const term = fc.record({
    amount: fc.integer({ min: 1, max: 15 }),
    unit: fc.constantFrom(...TERM_UNITS),
  });
  const cases = [day(40), term, fc.array(day(70), { maxLength: 25 })] as const;
  const due = (notice, length, holidays) => endOfTerm(notice, length, calendarOf(holidays)).dueDate;

  it('ends on a working day after the notice', () => {
    holds(
      fc.property(...cases, (notice, length, holidays) => {
        const end = due(notice, length, holidays);
        expect(end > notice).toBe(true);
        expect(holidays).not.toContain(end);
        expect([0, 6]).not.toContain(new Date(end).getUTCDay());
      }),
    );
  });

  it('never ends earlier for being longer, or for another holiday', () => {
    holds(
      fc.property(...cases, day(70), (notice, length, holidays, added) => {
        const end = due(notice, length, holidays);
        expect(due(notice, { ...length, amount: length.amount + 1 }, holidays) >= end).toBe(true);
        expect(due(notice, length, [...holidays, added]) >= end).toBe(true);
      }),
    );
  });

  it('in working days counts down from its length to zero', () => {
    holds(
      fc.property(...cases, (notice, { amount }, holidays) => {
        const end = due(notice, { amount, unit: 'habiles' }, holidays);
        expect(workingDaysLeft(notice, end, calendarOf(holidays))).toBe(amount);
        expect(workingDaysLeft(end, end, calendarOf(holidays))).toBe(0);
      }),
    );
  });
});

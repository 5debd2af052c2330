import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { daysAfter } from './clock.js';
import { addDays, addMonths, dayOf, endOfDay, isDay, spansToSameTime, startOfDay } from './days.js';

const CANARY = 'Atlantic/Canary';

it.each([
  ['2026-01-15', '2026-01-15T00:00:00.000Z', '2026-01-15T23:59:59.999Z'],
  ['2026-07-15', '2026-07-14T23:00:00.000Z', '2026-07-15T22:59:59.999Z'],
  // The clocks change on these two.
  ['2026-03-29', '2026-03-29T00:00:00.000Z', '2026-03-29T22:59:59.999Z'],
  ['2026-10-25', '2026-10-24T23:00:00.000Z', '2026-10-25T23:59:59.999Z'],
])('in the Canaries %s runs from %s to %s', (day, start, end) => {
  expect([startOfDay(day, CANARY), endOfDay(day, CANARY)]).toEqual([
    new Date(start),
    new Date(end),
  ]);
});

it('puts one instant on different days in different zones', () => {
  const instant = new Date('2026-03-15T23:30:00Z');
  expect([dayOf(instant, CANARY), dayOf(instant, 'Europe/Madrid')]).toEqual([
    '2026-03-15',
    '2026-03-16',
  ]);
});

it('leaves no instant between one day and the next', () => {
  holds(
    fc.property(
      fc.nat(730),
      fc.constantFrom(CANARY, 'Europe/Madrid', 'America/Santiago'),
      (offset, zone) => {
        const day = addDays('2026-01-01', offset);
        expect(dayOf(endOfDay(day, zone), zone)).toBe(day);
        expect(endOfDay(day, zone).getTime() + 1).toBe(startOfDay(addDays(day, 1), zone).getTime());
      },
    ),
  );
});

it.each([
  ['2026-03-28T23:30:00Z', '2026-03-29T22:30:00Z'],
  ['2026-10-24T23:30:00Z', '2026-10-26T00:30:00Z'],
  ['2026-07-15T10:00:00Z', '2026-07-16T10:00:00Z'],
])('goes from %s to %s, the same time on the next Canarian day', (from, to) => {
  const instant = new Date(from);
  expect(daysAfter(instant, spansToSameTime(instant, 1, CANARY))).toEqual(new Date(to));
});

it('adds months up to the last day of a shorter one', () => {
  expect([addMonths('2026-01-31', 1), addMonths('2028-01-31', 1)]).toEqual([
    '2026-02-28',
    '2028-02-29',
  ]);
});

it('takes only real days, written one way', () => {
  const values = [
    '2028-02-29',
    '2026-02-29',
    '2026-2-3',
    '03/02/2026',
    '2026-02-03T00:00',
    '0001-01-01',
    20260203,
  ];
  expect(values.filter(isDay)).toEqual(['2028-02-29']);
});

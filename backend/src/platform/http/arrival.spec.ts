import { expect, it } from '@jest/globals';
import { arrivalOf, StallWatch } from './arrival.js';

const waits = (...beats: [at: number, idle: number][]) => {
  const watch = new StallWatch();
  return beats.map(([at, idle]) => watch.observe(at, idle));
};

it('has no doubt while the thread keeps reading, idle or busy', () => {
  expect(waits([0, 0], [50, 45], [100, 45], [170, 45], [5000, 4870])).toEqual([0, 0, 0, 0, 0]);
});

it('doubts from the start of a stall until the thread has nothing left to read', () => {
  expect(waits([0, 0], [50, 45], [17_050, 50], [17_100, 50], [17_150, 60])).toEqual([
    0, 0, 17_000, 17_050, 0,
  ]);
});

it('doubts for two minutes at most', () => {
  expect(waits([0, 0], [3_600_000, 0])).toEqual([0, 120_000]);
});

it.each([
  ['2026-03-16T00:00:14.000Z', 17_000, '2026-03-15T23:59:59.999Z'],
  ['2026-03-16T00:00:14.000Z', 14_000, '2026-03-16T00:00:14.000Z'],
  ['2026-03-16T00:00:00.000Z', 0, '2026-03-16T00:00:00.000Z'],
  ['2026-03-15T23:59:40.000Z', 17_000, '2026-03-15T23:59:40.000Z'],
])('stamps what is read at %s, after waiting up to %i ms, %s', (now, waited, stamp) => {
  expect(arrivalOf(new Date(now), waited).toISOString()).toBe(stamp);
});

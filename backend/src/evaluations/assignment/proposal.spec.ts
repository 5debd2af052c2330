import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { evenShare } from './proposal.js';

const free = { held: 0, min: 0, max: Infinity };

it.each([
  ['a whole share', 6, [{}, {}, {}], 2, 2],
  ['a remainder', 7, [{}, {}, {}], 2, 3],
  ['fewer seats than people', 2, [{}, {}, {}], 0, 1],
  ['no seats', 0, [{}, {}], 0, 0],
  ['seats already held', 4, [{ held: 2 }, {}, {}], 2, 2],
  ['someone who already holds more than the share', 3, [{ held: 9 }, {}, {}], 1, 2],
  ['a maximum', 9, [{ max: 1 }, {}, {}], 4, 4],
  ['a minimum', 9, [{ min: 7, max: 9 }, {}, {}], 1, 1],
  ['minimums that take every seat', 3, [{ min: 5, max: 5 }, {}], 0, 0],
])('shares evenly with %s', (_case, seats, readers, down, up) => {
  expect(
    evenShare(
      seats,
      readers.map((limits) => ({ ...free, ...limits })),
    ),
  ).toEqual({ down, up });
});

it('is the plain quotient, rounded down and up, when nobody has limits', () => {
  return holds(
    fc.property(fc.nat(300), fc.integer({ min: 1, max: 40 }), (seats, people) => {
      expect(evenShare(seats, Array(people).fill(free))).toEqual({
        down: Math.floor(seats / people),
        up: Math.ceil(seats / people),
      });
    }),
  );
});

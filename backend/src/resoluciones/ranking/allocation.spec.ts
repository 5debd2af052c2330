import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { sumOf } from '#platform/text/decimal';
import { allocate } from './allocation.js';

const claimsOf = (requests: number[]) => requests.map((need) => ({ need, typeId: 1 }));
const cases = [fc.array(fc.integer({ min: 1, max: 100 })), fc.nat(400)] as const;

it.each(['detener', 'saltar', 'parcial'] as const)(
  'under %s never exceeds the credit or a request',
  (rule) => {
    holds(
      fc.property(...cases, (requests, credit) => {
        let left = credit;
        allocate(claimsOf(requests), credit, rule).forEach(({ awarded, creditLeft }, index) => {
          expect([
            0,
            requests[index],
            ...(rule === 'parcial' ? [Math.min(left, requests[index])] : []),
          ]).toContain(awarded);
          left -= awarded;
          expect(creditLeft).toBe(left);
        });
        expect(left).toBeGreaterThanOrEqual(0);
      }),
    );
  },
);

it('under detener funds exactly those whose running total fits', () => {
  holds(
    fc.property(...cases, (requests, credit) => {
      const fitting = requests.map((amount, index) =>
        sumOf(requests.slice(0, index + 1)) <= credit ? amount : 0,
      );
      expect(allocate(claimsOf(requests), credit, 'detener').map(({ awarded }) => awarded)).toEqual(
        fitting,
      );
    }),
  );
});

it('under saltar leaves out nobody who would fit', () => {
  holds(
    fc.property(...cases, (requests, credit) => {
      const awards = allocate(claimsOf(requests), credit, 'saltar');
      expect(
        awards.filter(
          ({ awarded, creditLeft }, index) => !awarded && requests[index] <= creditLeft,
        ),
      ).toEqual([]);
    }),
  );
});

it('under parcial spends all that is asked for, up to the credit', () => {
  holds(
    fc.property(...cases, (requests, credit) => {
      expect(
        sumOf(allocate(claimsOf(requests), credit, 'parcial').map(({ awarded }) => awarded)),
      ).toBe(Math.min(credit, sumOf(requests)));
    }),
  );
});

it('passes over a type with no place left, and goes on with the others', () => {
  const claims = [1, 1, 2].map((typeId, index) => ({ typeId, need: index === 1 ? 500 : 10 }));
  expect(allocate(claims, 100, 'detener', new Map([[1, 1]])).map(({ awarded }) => awarded)).toEqual(
    [10, 0, 10],
  );
});

import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { byLargestRemainder, sumOf } from './decimal.js';

it('gives the odd cent to the largest remainder, and on a tie to the first', () => {
  expect(byLargestRemainder(100, [1, 2])).toEqual([33, 67]);
  expect(byLargestRemainder(100, [1, 1, 1])).toEqual([34, 33, 33]);
});

it('shares out every cent, each share within a cent of its exact part', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 10_000_000 }), { minLength: 1 });
  holds(
    fc.property(fc.nat(100_000_000), weights, (total, weights) => {
      const shares = byLargestRemainder(total, weights);
      expect(sumOf(shares)).toBe(total);
      shares.forEach((share, index) =>
        expect(Math.abs(share - (total * weights[index]) / sumOf(weights))).toBeLessThan(1),
      );
    }),
  );
});

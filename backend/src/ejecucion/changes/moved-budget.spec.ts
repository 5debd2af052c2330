import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { sumOf } from '#platform/text/decimal';
import { partnerCenter } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { budgetLine, FORM } from '#test/support/samples';
import { amountIn, budgetOf, moveFaults, sharesOf, withMove } from './moved-budget.js';

const START = budgetOf({
  centerId: 1,
  partners: [partnerCenter(2)],
  budget: [budgetLine(300_000), budgetLine(100_000, 'material', { partnerId: 'c2' })],
});
const CAPPED = { ...FORM, limits: { amountPerCenter: 320_000 } };

it('keeps its total and its caps, and no pot below zero, through any moves that it allows', () => {
  const pot = fc.record({
    sectionId: fc.constantFrom('material', 'viajes', 'otra'),
    centerId: fc.constantFrom(1, 2, 3),
  });
  const moves = fc.array(
    fc.record({ from: pot, to: pot, amount: fc.integer({ min: 1, max: 120_000 }) }),
    { maxLength: 40, size: 'max' },
  );
  let allowed = 0;
  holds(
    fc.property(moves, (tried) => {
      const budget = tried.reduce(
        (before, move) =>
          Object.keys(moveFaults(CAPPED, before, move)).length > 0
            ? before
            : withMove(before, move),
        START,
      );
      allowed += budget.pots.length - START.pots.length;
      expect([amountIn(budget), sumOf(sharesOf(333_333, budget))]).toEqual([400_000, 333_333]);
      expect(amountIn(budget, { sectionId: 'viajes' })).toBeLessThanOrEqual(80_000);
      for (const { sectionId, centerId } of budget.pots) {
        expect(amountIn(budget, { sectionId, centerId })).toBeGreaterThanOrEqual(0);
        expect(amountIn(budget, { centerId })).toBeLessThanOrEqual(320_000);
      }
    }),
  );
  expect(allowed).toBeGreaterThan(100);
});

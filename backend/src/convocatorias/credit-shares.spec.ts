import { expect, it } from '@jest/globals';
import { sharesFault } from './credit-shares.js';

/** Each type is its share of a credit of 100, and its rubric. */
const faultOf = (...types: (number | null)[][]) =>
  sharesFault(
    100,
    types.map(([creditShare, rubricId]) => ({ creditShare, rubricId })),
  );

it('lets types with one rubric pool the credit, and others have their own', () => {
  expect(faultOf([null, 1], [null, 1], [null, null])).toBeUndefined();
  expect(faultOf([60, 1], [40, 2])).toBeUndefined();
  expect(faultOf([99, 1], [null, 2])).toBeUndefined();
});

it('refuses shares above the credit, unlike rubrics in one pool, and an empty pool', () => {
  expect(faultOf([60, 1], [41, 2])).toContain('más que el de la convocatoria');
  expect(faultOf([10, 1], [null, 1], [null, 2])).toContain('rúbricas distintas');
  expect(faultOf([100, 1], [null, 1])).toContain('No queda crédito');
});

import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { sumOf } from '#platform/text/decimal';
import { poolsOf } from './pools.js';

const type = (id: number, creditShare: number | null) => ({
  id,
  name: `Tipo ${id}`,
  creditShare,
  maxAwards: null,
});

it('gives types with no share the rest of the credit, and shows what no type has', () => {
  const namesOf = (types) =>
    poolsOf({ credit: 100, types, transfers: [] }).map(({ name, credit }) => [name, credit]);
  expect(namesOf([type(1, null), type(2, 30), type(3, null)])).toEqual([
    ['Tipo 2', 30],
    ['Tipo 1 y Tipo 3', 70],
  ]);
  expect(namesOf([type(1, 60), type(2, 30)]).at(-1)).toEqual(['Crédito sin asignar', 10]);
  expect(namesOf([type(1, 70), type(2, 30)])).toHaveLength(2);
});

it('neither makes nor loses credit, whatever is transferred', () => {
  const typeId = fc.constantFrom(1, 2, 3, null);
  const transfers = fc.array(
    fc.record({ fromTypeId: typeId, toTypeId: typeId, amount: fc.integer({ min: 1, max: 80 }) }),
  );
  const shares = fc.array(fc.option(fc.integer({ min: 1, max: 33 })), {
    minLength: 1,
    maxLength: 3,
  });
  holds(
    fc.property(shares, transfers, (each, moves) => {
      const credits = poolsOf({
        credit: 99,
        types: each.map((share, index) => type(index + 1, share)),
        transfers: moves,
      }).map(({ credit }) => credit);
      expect(sumOf(credits)).toBe(99);
      expect(Math.min(...credits)).toBeGreaterThanOrEqual(0);
    }),
  );
});

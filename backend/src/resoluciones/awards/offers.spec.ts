import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { ALLOCATION_RULES } from '#model/convocatorias/convocatoria.entity';
import { sumOf } from '#platform/text/decimal';
import { poolIdOf, poolsOf } from '#resoluciones/ranking/pools';
import { type Holding, offersOf } from './offers.js';

const TYPES = [
  { id: 1, name: 'Propia', creditShare: 120, maxAwards: 2 },
  { id: 2, name: 'Común', creditShare: null, maxAwards: null },
  { id: 3, name: 'Limitada', creditShare: null, maxAwards: 1 },
];
const POOLS = poolsOf({ credit: 300, types: TYPES, transfers: [] });

/** All in the reserve, so that the first offer is the resolución itself. */
const reserves = fc
  .array(fc.record({ claim: fc.integer({ min: 1, max: 100 }), typeId: fc.constantFrom(1, 2, 3) }), {
    minLength: 1,
    maxLength: 12,
  })
  .map((claims) =>
    claims.map(({ claim, typeId }, index): Holding => ({
      ...{ claim, typeId, poolId: poolIdOf(TYPES, typeId), status: 'reserva', amount: 0 },
      ...{ projectId: index, registryNumber: index + 1, position: index + 1 },
    })),
  );
const acts = fc.array(
  fc.tuple(fc.constantFrom('accept', 'renounce', 'justify', 'offer'), fc.nat()),
  { maxLength: 40, size: 'max' },
);
const rules = fc.constantFrom(...ALLOCATION_RULES);

function play(holdings: Holding[], rule, [act, pick]: readonly [string, number]) {
  const holding = holdings[pick % holdings.length];
  if (act === 'accept' && holding.status === 'concedido') holding.status = 'aceptado';
  if (act === 'justify' && holding.status === 'aceptado') holding.status = 'justificado';
  if (act === 'renounce' && holding.status !== 'justificado')
    Object.assign(holding, { status: 'renunciado', amount: 0 });
  for (const offer of act === 'offer' ? offersOf(holdings, POOLS, TYPES, rule) : []) {
    expect(['reserva', 'concedido', 'aceptado']).toContain(offer.holding.status);
    offer.holding.amount += offer.added;
    if (offer.holding.status === 'reserva') offer.holding.status = 'concedido';
  }
}

it('never exceeds a credit, a claim or a maximum through any acceptances, renunciations and offers', () => {
  holds(
    fc.property(reserves, rules, acts, (start, rule, sequence) => {
      const holdings = structuredClone(start);
      for (const act of [['offer', 0] as const, ...sequence]) {
        play(holdings, rule, act);
        const funded = holdings.filter(({ amount }) => amount > 0);
        const overCredit = POOLS.filter(
          ({ id, credit }) =>
            sumOf(funded.filter(({ poolId }) => poolId === id).map(({ amount }) => amount)) >
            credit,
        );
        const overPlaces = TYPES.filter(
          ({ id, maxAwards }) =>
            funded.filter(({ typeId }) => typeId === id).length > (maxAwards ?? Infinity),
        );
        const misfunded = funded.filter(
          ({ amount, claim }) =>
            amount > claim || (amount < claim && rule !== 'parcial' && rule !== 'prorrata'),
        );
        expect([...overCredit, ...overPlaces, ...misfunded]).toEqual([]);
      }
    }),
  );
});

it('offers the same whatever the order of its input, and nothing more straight after', () => {
  holds(
    fc.property(reserves, rules, acts, (start, rule, sequence) => {
      const holdings = structuredClone(start);
      for (const act of sequence) play(holdings, rule, act);
      const shuffled = holdings.toSorted((a, b) => ((a.claim * 7) % 11) - ((b.claim * 7) % 11));
      expect(offersOf(shuffled, POOLS, TYPES, rule)).toEqual(
        offersOf(holdings, POOLS, TYPES, rule),
      );
      play(holdings, rule, ['offer', 0]);
      expect(offersOf(holdings, POOLS, TYPES, rule)).toEqual([]);
    }),
  );
});

it('completes a partial award before a better placed project in the reserve', () => {
  const shared = { typeId: 2, poolId: null, claim: 150 };
  const holdings: Holding[] = [
    { ...shared, projectId: 1, registryNumber: 1, position: 1, status: 'reserva', amount: 0 },
    { ...shared, projectId: 2, registryNumber: 2, position: 2, status: 'aceptado', amount: 100 },
  ];
  expect(
    offersOf(holdings, POOLS, TYPES, 'parcial').map(({ holding, added }) => [
      holding.projectId,
      added,
    ]),
  ).toEqual([
    [2, 50],
    [1, 30],
  ]);
});

it('under prorrata leaves no cent free while an award that can grow is short', () => {
  holds(
    fc.property(reserves, acts, (start, sequence) => {
      const holdings = structuredClone(start);
      for (const act of [...sequence, ['offer', 0] as const]) play(holdings, 'prorrata', act);
      for (const { id, credit } of POOLS) {
        const inPool = holdings.filter(({ poolId }) => poolId === id);
        if (
          inPool.some(
            ({ status, amount, claim }) => /concedido|aceptado/.test(status) && amount < claim,
          )
        )
          expect(sumOf(inPool.map(({ amount }) => amount))).toBe(credit);
      }
    }),
  );
});

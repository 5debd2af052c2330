import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { sumOf } from '#platform/text/decimal';
import { allocate, type Claim, type Places } from './allocation.js';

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

const prorated = (claims: Claim[], credit: number, places?: Places) =>
  allocate(claims, credit, 'prorrata', places).map(({ awarded }) => awarded);

it('prorates 10.000 € over 7.000, 5.000 and 3.000,01 €', () => {
  expect(prorated(claimsOf([700_000, 500_000, 300_001]), 1_000_000)).toEqual([
    466_666, 333_333, 200_001,
  ]);
});

it('gives a tied cent to the better position', () => {
  expect(prorated(claimsOf([500, 500, 500]), 1001)).toEqual([334, 334, 333]);
});

it('under prorrata gives out every cent that is wanted, each within a cent of its proportion', () => {
  holds(
    fc.property(fc.array(fc.integer({ min: 1, max: 1e9 })), fc.nat(2e9), (requests, credit) => {
      const [awards, shared] = [
        prorated(claimsOf(requests), credit),
        Math.min(credit, sumOf(requests)),
      ];
      expect(sumOf(awards)).toBe(shared);
      awards.forEach((awarded, index) => {
        expect(awarded).toBeLessThanOrEqual(requests[index]);
        expect(Math.abs(awarded - (shared / sumOf(requests)) * requests[index])).toBeLessThan(
          1.001,
        );
      });
    }),
  );
});

it('under prorrata shares freed credit whole, and takes nothing from anyone', () => {
  const claim = fc.record({ need: fc.integer({ min: 1, max: 1000 }), held: fc.nat(1000) });
  holds(
    fc.property(fc.array(claim), fc.nat(3000), (some, credit) => {
      const gains = prorated(
        some.map((one) => ({ ...one, typeId: 1 })),
        credit,
      );
      expect(sumOf(gains)).toBe(Math.min(credit, sumOf(some.map(({ need }) => need))));
      expect(gains.filter((gain, index) => gain < 0 || gain > some[index].need)).toEqual([]);
    }),
  );
});

it('under prorrata brings a newcomer to the same fraction as those who hold a share', () => {
  const claims = [
    { need: 500, held: 500, typeId: 1, completes: true },
    { need: 1000, typeId: 1 },
  ];
  expect(prorated(claims, 700)).toEqual([100, 600]);
});

it('under prorrata leaves out those that have no place', () => {
  expect(prorated(claimsOf([600, 400, 500]), 500, new Map([[1, 2]]))).toEqual([300, 200, 0]);
});

it.each(['detener', 'saltar', 'parcial', 'prorrata'] as const)(
  'under %s an unfunded approval needs neither credit nor a place',
  (rule) => {
    const unfunded = { need: 0, typeId: 1, unfunded: true };
    const claims = [unfunded, { need: 100, typeId: 1 }, { need: 100, typeId: 1 }, unfunded];
    expect(
      allocate(claims, 100, rule, new Map([[1, 1]])).map(({ granted, awarded }) => [
        granted,
        awarded,
      ]),
    ).toEqual([
      [true, 0],
      [true, 100],
      [false, 0],
      [true, 0],
    ]);
  },
);

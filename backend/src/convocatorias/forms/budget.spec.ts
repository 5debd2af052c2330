import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { budgetLine, FORM } from '#test/support/samples';
import { budgetProblems, budgetTotals, lineAmount } from './budget.js';

const budget = (material: number, viajes: number) => [
  budgetLine(material),
  budgetLine(viajes, 'viajes'),
];

it.each([
  [3, 1999, 7, 6417],
  [0.5, 1, 0, 1],
  [0.49, 1, 0, 0],
  // Floating point makes this 100.49999…
  [1, 100, 0.5, 101],
  // Rounding before the tax would give 2.
  [0.5, 1, 50, 1],
  [null, 100, 7, 0],
])(
  'prices %p units at %p cents with %p per cent tax as %p',
  (units, unitPrice, taxRate, amount) => {
    expect(lineAmount(budgetLine(unitPrice, 'material', { units, taxRate }))).toBe(amount);
  },
);

it('rounds any line to the nearest cent, half up', () => {
  holds(
    fc.property(fc.nat(100_000), fc.nat(1_000_000), fc.nat(10_000), (units, price, tax) => {
      const amount = lineAmount(
        budgetLine(price, 'material', { units: units / 100, taxRate: tax / 100 }),
      );
      const error = amount * 1e6 - units * price * (10_000 + tax);
      expect(error).toBeGreaterThan(-500_000);
      expect(error).toBeLessThanOrEqual(500_000);
    }),
  );
});

it("gives each section its lower cap, and ignores lines outside the form's sections", () => {
  expect(budgetTotals(FORM, [...budget(900, 109), budgetLine(5000, 'retirada')])).toEqual({
    total: 1009,
    sections: [
      { sectionId: 'material', total: 900, cap: null },
      { sectionId: 'viajes', total: 109, cap: 201 },
    ],
  });
  expect(budgetTotals(FORM, budget(900_000, 1)).sections[1].cap).toBe(100_000);
});

it.each([
  ['the percentage', [8000, 2000], [8000, 2001], 'budget:viajes', '20 %'],
  ['the amount', [900_000, 100_000], [900_000, 100_001], 'budget:viajes', '1.000,00'],
  ['the maximum', [1_499_999, 1], [1_500_000, 1], 'budget', '15.000,00'],
])('allows %s exactly, and not a cent more', (_cap, within, over, target, words) => {
  expect(budgetProblems(FORM, budget(within[0], within[1]))).toEqual([]);
  expect(budgetProblems(FORM, budget(over[0], over[1]))).toMatchObject([
    { target, message: expect.stringContaining(words) },
  ]);
});

it('says what a line lacks, and that an empty budget will not do', () => {
  const lines = [budgetLine(100), budgetLine(null, 'material', { concept: ' ' })];
  expect(budgetProblems(FORM, lines)).toMatchObject([
    {
      message: 'Completa el concepto y el precio del gasto 2.',
      place: { entryId: lines[1].id, inputs: ['concept', 'unitPrice'] },
    },
  ]);
  expect(budgetProblems(FORM, [])).toMatchObject([{ target: 'budget' }]);
});

import { lineAmount } from 'backend/src/platform/text/budget-totals';
import { expect, it } from 'vitest';
import type { ContentDto, FormDto } from '#api/generated/api.schemas';
import { withTypedBudget } from './priced-budget';

const line = (
  units: number | null,
  unitPrice: number | null,
  taxRate: number | null,
  sectionId = 'a',
) => ({ id: sectionId, sectionId, concept: '', units, unitPrice, taxRate });

it('rounds a line once, half up, as the server does', () => {
  const lines = [line(3, 1250, 7), line(0.29, 50, 0), line(1.15, 10, 0), line(null, 100, null)];
  expect(lines.map(lineAmount)).toEqual([4013, 15, 12, 0]);
});

it('totals what is typed, whatever was last saved', () => {
  const form = {
    budgetSections: [{ id: 'a' }, { id: 'b', maxPercent: 20, maxAmount: 5000 }],
  } as FormDto;
  const values = {
    'budget:a': [line(2, 5000, 0)],
    'budget:b': [line(1, 999, 0, 'b')],
    'budget:gone': [line(1, 1, 0, 'gone')],
  };
  expect(
    withTypedBudget(form, { budget: [], total: 0 } as unknown as ContentDto, values),
  ).toMatchObject({
    total: 10_999,
    sectionTotals: [
      { total: 10_000, cap: null },
      { total: 999, cap: 2199 },
    ],
  });
});

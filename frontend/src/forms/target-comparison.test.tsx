import { render } from '@testing-library/react';
import { expect, it } from 'vitest';
import type { ContentDto, FormDto } from '#api/generated/api.schemas';
import { TargetComparison } from './target-comparison';

const form = { sections: [], budgetSections: [{ id: 'a', title: 'Material' }] } as FormDto;

function marksOf(target: string, [before, after]: object[]): string[][] {
  const blank = { answers: {}, blocks: [], budget: [], files: [], sectionTotals: [] };
  const versions = {
    projectId: 1,
    form,
    before: { ...blank, ...before } as unknown as ContentDto,
    after: { ...blank, ...after } as unknown as ContentDto,
  };
  const { container } = render(<TargetComparison versions={versions} target={target} />);
  return ['del', 'ins'].map((tag) =>
    [...container.querySelectorAll(tag)].map(({ textContent }) => textContent.replace(/\s/g, ' ')),
  );
}

it('marks the cells of a table that changed, though a row went before them', () => {
  const table = (...rows: string[][]) => ({
    blocks: [
      {
        parts: [
          {
            target: 'field:t',
            rows: rows.map(([task, hours]) => ({
              values: [
                { label: 'Tarea', text: task },
                { label: 'Horas', text: hours },
              ],
            })),
          },
        ],
      },
    ],
  });
  expect(
    marksOf('field:t', [table(['Diseño', '5'], ['Montaje', '10']), table(['Montaje', '12'])]),
  ).toEqual([['Diseño', '5', '10'], ['12']]);
});

it('marks the figures of a budget line that changed', () => {
  const budget = (units: number) => ({
    budget: [
      {
        id: 'l',
        sectionId: 'a',
        concept: 'Cable',
        units,
        unitPrice: 100,
        taxRate: 0,
        amount: units * 100,
      },
    ],
  });
  expect(marksOf('budget:a', [budget(1), budget(2)])[1]).toEqual([
    '2 × 1,00 € + 0 % de impuesto',
    '2,00 €',
  ]);
});

import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import type { Sheet } from '#forms/sheet';
import { show } from '#test/render';
import type { AnswerProps } from './answer-props';
import { TableAnswer } from './table-answer';

const ROW = { id: 'a', cells: {} };

it.each([
  ['an empty table', [], false, false],
  ['a table that has been started', [ROW], false, true],
  ['a table with an import of its own', [ROW], true, false],
])('offers to paste rows into %s, or not', (_name, rows, imported, offered) => {
  const sheet: Partial<Sheet> = {
    values: { 'field:viajes': rows },
    problems: [],
    update: vi.fn(),
    isImported: () => imported,
  };
  const props = { sheet, field: { id: 'viajes', type: 'table', columns: [] }, control: {} };
  show(<TableAnswer {...(props as AnswerProps)} />);
  expect(screen.queryByText('Pegar filas') !== null).toBe(offered);
});

import { expect, it } from '@jest/globals';
import type { ListRow } from '#model/resoluciones/list-content';
import { remarksOf } from './list-words.js';

it.each([
  [500_000, []],
  [411_446, ['Ayuda parcial.']],
  [0, []],
])('remarks on an award of %i cents out of 500,000', (awarded, remarks) => {
  const row = { notes: [], remark: null, requested: 500_000, eligible: 500_000, awarded };
  expect(remarksOf(row as unknown as ListRow)).toEqual(remarks);
});

import { expect, it } from 'vitest';
import { pastedFile } from './paste-box';

const linesOf = async (text: string) =>
  (await pastedFile(text).text()).replace('\ufeff', '').split(/\r?\n/);

it('keeps a first row of words as the headers', async () => {
  expect(await linesOf('Concepto\tImporte\r\nMallas\t1.234,50 €')).toEqual([
    'Concepto\tImporte',
    'Mallas\t1.234,50 €',
  ]);
});

it.each(['Mallas\t1.234,50 €', 'Mallas\t15/01/2028'])(
  'does not take the row «%s» for the headers',
  async (row) => {
    expect(await linesOf(row)).toEqual(['Columna 1\tColumna 2', row]);
  },
);

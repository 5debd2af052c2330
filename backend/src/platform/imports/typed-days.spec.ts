import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { holds } from '#test/support/properties';
import { addDays } from '#platform/clock/days';
import { dayReader } from './typed-days.js';

const read = await dayReader([]);
const fault = (words: string) => ({ message: expect.stringContaining(words) });

it.each([
  '2026-03-02',
  '2026/3/2',
  '20260302',
  '02/03/2026',
  '2-3-26',
  '2.3.2026',
  '02/03/2026 0:00',
  '2026-03-02T00:00:00.000Z',
  'Lunes, 2 de marzo de 2026',
  '02-mar-26',
  'March 2, 2026',
  'Mar 2, 2026',
  '2 de març de 2026',
  '46083',
])('reads %s as 2 March 2026', (typed) => {
  expect(read(typed)).toBe('2026-03-02');
});

it.each(['30/02/2026', '2 de marzo', '2026', '2026-03-01T23:00:00Z', '02/03/1926', 'pendiente'])(
  'refuses %s',
  (typed) => {
    expect(read(typed)).toEqual(fault('no es una fecha válida'));
  },
);

it('trusts no ambiguous date in a column that has one with its month first', async () => {
  const column = ['01/06/2026', '12/25/2026', '01/01/2026', '2026-05-01', '30/05/2026'];
  expect(column.map(await dayReader(column))).toEqual([
    fault('como «12/25/2026»'),
    fault('el mes delante'),
    '2026-01-01',
    '2026-05-01',
    '2026-05-30',
  ]);
});

it('reads any day, however a Spanish spreadsheet shows it', () => {
  const formats = [
    'yyyy-MM-dd',
    'd/M/yy',
    'dd.MM.yyyy',
    'dd-MMM-yyyy',
    'ccc d MMM yyyy',
    "cccc, d 'de' MMMM 'de' yyyy",
  ];
  holds(
    fc.property(fc.nat(20_000), fc.constantFrom(...formats), (offset, format) => {
      const day = addDays('2020-01-01', offset);
      expect(read(DateTime.fromISO(day, { locale: 'es' }).toFormat(format))).toBe(day);
    }),
  );
});

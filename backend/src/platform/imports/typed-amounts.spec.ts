import { expect, it } from '@jest/globals';
import { RowFault } from './read-rows.js';
import { centsReader } from './typed-amounts.js';

async function read(typed: string, ...others: string[]) {
  const result = (await centsReader([typed, ...others]))(typed);
  return result instanceof RowFault ? result.message : result;
}

it.each([
  ['1.234,50 €', 123_450],
  ['1\u00a0234,5\u00a0€', 123_450],
  ['1234.5', 123_450],
  ['€1,234.50', 123_450],
  ['1.234.567', 123_456_700],
  ['2857.1400000000003', 285_714],
  ['3.000', 300_000],
  ['1.234 €', 123_400],
  ['800 EUR', 80_000],
])('reads %s', async (typed, cents) => expect(await read(typed)).toBe(cents));

it('lets the rest of its column say what one separator before three digits is', async () => {
  expect([await read('1.234', '12,50'), await read('1,234', '12.50')]).toEqual([123_400, 123_400]);
  for (const column of [['1.234'], ['1,234'], ['3.000', '12.5'], ['1,234', '12,50']] as [string][])
    expect(await read(...column)).toMatch(/miles o decimales/);
});

it.each([
  ['', /Falta/],
  ['-800', /negativo/],
  ['(800,00)', /negativo/],
  ['0,00', /cero/],
  ['12,3456', /más de dos decimales/],
  ['1.23.4', /no es un importe/],
  ['800 $', /no es un importe/],
  ['9999999999999', /supera/],
])('refuses «%s»', async (typed, message) => expect(await read(typed)).toMatch(message));

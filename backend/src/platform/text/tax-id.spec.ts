import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { isTaxId, plainTaxId, maskedTaxId, withTaxIdsMasked } from './tax-id.js';

const CHECKS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const sevenDigits = fc.nat(9_999_999).map((n) => String(n).padStart(7, '0'));
const checksOf = (body: string) => CHECKS.filter((check) => isTaxId(body + check));

it.each([
  '12345678Z',
  '00000000T',
  'X1234567L',
  'Y1234567X',
  'Z1234567R',
  'K1234567L',
  'A58818501',
  'B12345674',
  'Q2826000H',
  'G1234567D',
  ' 12.345.678-z ',
  '12345678–Z',
  '12345678Z\u200b',
  '\u202a12\u00a0345\u00a0678/Z\u202c',
  '1234567L',
  'X01234567L',
  'ESB12345674',
  'NIF: ES-12345678Z',
])('takes «%s»', (id) => {
  expect(isTaxId(id)).toBe(true);
});

it.each([
  '',
  '12345678A',
  '1234567A',
  'FRB12345674',
  '123456789Z',
  'Y1234567L',
  'B1234567D',
  'Q28260008',
  'I12345674',
  '１2345678Z',
])('refuses «%s»', (id) => {
  expect(isTaxId(id)).toBe(false);
});

it('has one check character for each number, or a digit and a letter for some entities', () => {
  holds(
    fc.property(fc.constantFrom(...'059KXYZABEHNPQRSWCDFGJUV'), sevenDigits, (first, digits) => {
      expect(checksOf(first + digits)).toHaveLength('CDFGJUV'.includes(first) ? 2 : 1);
    }),
  );
});

it('notices any one mistyped digit', () => {
  const slip = fc.record({ at: fc.nat(6), by: fc.integer({ min: 1, max: 9 }) });
  holds(
    fc.property(fc.constantFrom(...'1XBQG'), sevenDigits, slip, (first, digits, { at, by }) => {
      const mistyped = [...digits].with(at, String((Number(digits[at]) + by) % 10)).join('');
      expect(isTaxId(first + mistyped + checksOf(first + digits)[0])).toBe(false);
    }),
  );
});

it('stores an id without what people type around it', () => {
  expect(plainTaxId(' x-1.234.567 l')).toBe('X1234567L');
});

it('publishes four digits of a NIF or a NIE', () => {
  expect(['12345678Z', 'X1234567L', '12.345.678-z', ''].map(maskedTaxId)).toEqual([
    '***4567**',
    '****4567*',
    '***4567**',
    '',
  ]);
});

it('masks those inside a text, and nothing that only looks like one', () => {
  expect(withTaxIdsMasked('De 12.345.678-Z (x1234567l), con 12345678 y 12345678A.')).toBe(
    'De ***4567** (****4567*), con 12345678 y 12345678A.',
  );
});

it.each([
  ['12345678–Z', '***4567**'],
  ['1234\u200b5678Z', '***4567**'],
  ['12 345 678 - Z', '***4567**'],
  ['ES12345678Z', '***4567**'],
  ['1234567L', '***3456**'],
  ['X\u201101234567\u2011L', '****4567*'],
])('masks «%s» alike, alone and inside a text', (id, masked) => {
  expect([maskedTaxId(id), withTaxIdsMasked(`De ${id}.`)]).toEqual([masked, `De ${masked}.`]);
});

it('does not take an amount and the next word for a short NIF', () => {
  expect(isTaxId('150.012 y')).toBe(true);
  expect(withTaxIdsMasked('Entre 150.012 y 200.000')).toBe('Entre 150.012 y 200.000');
});

it('leaves a quantity and its unit alone, though they pass for a NIF', () => {
  const text = 'El aljibe de 100.000 l, la finca de 450.000 m², 180.000W y 1.234.567 l.';
  expect(withTaxIdsMasked(text)).toBe(text);
});

it('masks whatever is called a DNI', () => {
  expect(withTaxIdsMasked('DNI12345678Z, D.N.I. n.º 1.234.567 l')).toBe(
    'DNI***4567**, D.N.I. n.º ***3456**',
  );
});

import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { OMITTED, withoutPersonalData } from './personal-data.js';

it.each([
  ...[
    '12345678Z',
    '12.345.678-z',
    '12345678 Z',
    'X1234567L',
    'y-1234567-l',
    'A58818501',
    'B-76.123.456',
    'S3511001D',
  ],
  ...[
    '922987654',
    '922 98 76 54',
    '600.000.000',
    '+34 600 000 000',
    '0034600000000',
    '+351 912 345 678',
  ],
  ...[
    'ana.ñuez+fp@centro.example.org',
    'ES91 2100 0418 4502 0005 1332',
    'C/ León y Castillo 12, 35003 Las Palmas',
    'avenida de los Alisios, s/n',
  ],
])('takes out %s', (datum) => {
  expect(withoutPersonalData(`Contacto: ${datum}, por la mañana.`)).toBe(
    `Contacto: ${OMITTED}, por la mañana.`,
  );
});

it.each([
  '15.000,00 €',
  '700.000.000 €',
  'de 2026 a 2027',
  'el 15/03/2026',
  'llega a 1.200.000 y más',
  'ISO 9001',
  'una plaza de formación para 20 alumnos',
  '60 a 70 alumnos',
])('leaves «%s»', (text) => expect(withoutPersonalData(text)).toBe(text));

it('takes out whole names, whatever their case, spacing or signs', () => {
  expect(withoutPersonalData('ANA  (Mar) y Mariana; Ana', ['Ana (Mar)', 'Maria', ''])).toBe(
    `${OMITTED} y Mariana; Ana`,
  );
});

it('leaves no NIF or telephone among any words', () => {
  const digits = (length: number) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));
  const datum = fc.oneof(
    digits(8).map((number) => `${number}Z`),
    digits(8).map((rest) => `6${rest}`),
  );
  const words = fc.array(fc.oneof(datum, fc.constantFrom('y', 'de', 'Ñ', '(tel.)', 'NIF:')));
  return holds(fc.property(words, (parts) => !/\d{4}/.test(withoutPersonalData(parts.join('; ')))));
});

import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { pastedText } from '#test/support/pasted-text';
import { holds } from '#test/support/properties';
import { searchable, searchPatterns } from './search.js';

const finds = (search: string, text: string) =>
  searchPatterns(search).every((pattern) => new RegExp(pattern).test(searchable(text)));

it.each([
  ['Cabrera Mesa, Yaiza', 'Yaiza Cabrera Mesa'],
  ['María Rodríguez', 'M.ª Rguez. Sosa'],
  ['Mª Glez.', 'María González'],
  ['Nuestra Señora', 'IES Ntra. Sra. del Pino'],
  ['Sta. Brígida', 'IES Santa Brígida'],
  ['Instituto de Educación Secundaria Teror', 'I.E.S. Teror'],
  ['C.I.F.P. Majada', 'Centro Integrado de Formación Profesional Majada Marcial'],
  ['formación profesional', 'Profesionales en formación'],
  ['Rodríguez', 'Ana Rguez-Pérez'],
  ['12000', 'Depósito de 12.000 litros'],
  ['ESB12345674', 'Riegos, B-12.345.674'],
  ['Cabrera-Mesa', 'Yaiza Cabrera Mesa'],
  ['cabrera mesa', 'Yaiza Cabrera–Mesa'],
  ['mecatrónica', 'Meca\u00adtro\u0301nica'],
  ['\u202ameca\u200btronica', 'MECATRÓNICA'],
  ['I.E.S. Teide', 'IES Teide'],
  ['I. E. S. Teide', 'IES Teide'],
  ['IES Teide', 'I.E.S. Teide'],
  ['ies teide', 'I. E. S. Teide'],
  ['Talleres, S.L.', 'Talleres SL'],
  ['"aula viva"', 'Proyecto «Aula viva»'],
  ["O'Donnell", 'O’Donnell'],
  ['elearning', 'E-learning'],
  ['collegi', 'Col·legi'],
  ['M.ª José', 'María José'],
  ['fisica', 'Fí\u00adsica y \ufb01sica'],
  ['soren', 'Søren'],
  ['n.º 2', 'CIFP Nº2'],
  ['N° 2', 'CIFP n.º 2'],
  ['núm. 2', 'Huerto 0002/2026'],
  ['B-12.345.674', 'B12345674'],
  ['  ', 'Cualquiera'],
])('finds with «%s» the text «%s»', (search, text) => {
  expect(finds(search, text)).toBe(true);
});

it.each([
  ['I.E.S.', 'CIFP Los Gladiolos de Tenerife'],
  ['n.º 2', 'Proyecto 12 de 2026'],
  ['ana', 'La nave'],
  ['Santa', 'IES La Costa'],
  ['María', 'Majada Marcial'],
  ['h.*z', 'Huerto'],
])('does not find with «%s» the text «%s»', (search, text) => {
  expect(finds(search, text)).toBe(false);
});

it('finds any text by itself', () => {
  holds(
    fc.property(pastedText, (text) => {
      expect(finds(`${text} x`, `${text} x`)).toBe(true);
    }),
  );
});

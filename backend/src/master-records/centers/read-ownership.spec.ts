import { expect, it } from '@jest/globals';
import { RowFault } from '#platform/imports/read-rows';
import { readOwnership } from './read-ownership.js';

it.each([
  ['PÚBLICO', '', 'publico'],
  ['Pública', 'Público', 'publico'],
  ['Privado concertado', '', 'concertado'],
  ['Privado', 'Con niveles concertados', 'concertado'],
  ['Privado', 'Sí', 'concertado'],
  ['Privado', 'No', 'privado'],
  ['Privado no concertado', '', 'privado'],
  ['Privado', 'Sin niveles concertados', 'privado'],
  ['', '', null],
])('reads «%s» and «%s» as %s', (nature, agreement, ownership) => {
  expect(readOwnership(nature, agreement)).toBe(ownership);
});

it('does not guess', () => {
  expect(readOwnership('Mixto')).toBeInstanceOf(RowFault);
});

import { expect, it } from '@jest/globals';
import { mentionFinder } from './mentions.js';

const find = mentionFinder([
  { kind: 'person', name: 'Rosa Blanca González de León', codes: ['rosa@centro.es', '12345678Z'] },
  { kind: 'entity', name: 'IES LAS GALLETAS', codes: ['38011844'] },
  { kind: 'entity', name: 'Talleres Atlántico, S.L.', codes: [] },
  { kind: 'entity', name: '', codes: [] },
]);

it.each([
  ['Coordina Rosa Blanca González de León.', ['Rosa Blanca González de León']],
  ['con ROSA GONZALEZ y la Sra. Glez. de León', ['ROSA GONZALEZ', 'Glez. de León']],
  ['Rosa Gon-\nzález', ['Rosa Gon-\nzález']],
  ['Escribe a Rosa@centro.es, NIF 12345678Z', ['Rosa@centro.es', '12345678Z']],
  ['En el I.E.S. Las Galletas (38011844)', ['I.E.S. Las Galletas', '38011844']],
  ['el instituto de Las Galletas, www.ieslasgalletas.es', ['Galletas', 'ieslasgalletas']],
  ['con Talleres Atlantico', ['Talleres Atlantico']],
  ['Una rosa blanca, unas galletas y los talleres del IES. Rosa lo dirige.', []],
])('finds in %j', (text, found) => {
  expect(find(text).map(({ start, end }) => text.slice(start, end))).toEqual(found);
});

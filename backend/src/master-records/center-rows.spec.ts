import { expect, it } from '@jest/globals';
import { readMappedTable } from '../platform/tables/column-mapping.js';
import { CENTER_COLUMNS, readCenterRows } from './center-rows.js';

const read = (csv: string, mapping?: string) =>
  readCenterRows(readMappedTable(Buffer.from(csv), CENTER_COLUMNS, mapping).rows);

it('guesses columns in any order, case or accent, and ignores the rest', () => {
  expect(read('ISLA;Teléfono;DENOMINACIÓN;Cód. centro\n;922;IES Uno;1')).toEqual({
    centers: [{ code: '1', name: 'IES Uno', island: null }],
    errors: [],
  });
});

it('keeps leading zeros and namesakes, and takes an exact repeat once', () => {
  expect(read('codigo;nombre\n01;IES Teide\n1;IES Teide\n01;IES Teide')).toEqual({
    centers: [
      { code: '01', name: 'IES Teide' },
      { code: '1', name: 'IES Teide' },
    ],
    errors: [],
  });
});

it.each([
  '35.000.082',
  '35 000 082',
  '35000082,00',
  '35000082.0',
  '3,5000082E+07',
  '３５００００８２',
])('reads the code %s as 35000082', (code) => {
  expect(read(`codigo;nombre\n${code};IES Uno`).centers[0].code).toBe('35000082');
});

it('joins a name that is in two columns', () => {
  const { centers } = read(
    'ref;tipo;nombre\n1;IES;Uno\n2;;Dos',
    '{"code": "ref", "name": ["tipo", "nombre"]}',
  );
  expect(centers.map(({ name }) => name)).toEqual(['IES Uno', 'Dos']);
});

it.each([
  [';IES Dos', 'Falta el código'],
  ['2;', 'Falta el nombre'],
  ['1;IES Otro', 'ya está en la fila 2'],
  ['3,5E+07;IES Dos', 'notación científica'],
  ['N/A;IES Dos', 'no parece un código'],
  ['2;#¡REF!', 'error de la hoja de cálculo'],
  ['Total de centros;2', 'no parece un código'],
  ['2;IES Dos; y Tres', 'más celdas que encabezados'],
  [`2;${'a'.repeat(201)}`, '«Nombre» supera'],
])('names the row and the cause (%#)', (row, words) => {
  expect(read(`codigo;nombre\n1;IES Uno\n${row}`).errors).toEqual([
    { row: 3, message: expect.stringContaining(words) },
  ]);
});

it.each([
  ['{', 'objeto JSON'],
  ['{"color": "nombre"}', 'objeto JSON'],
  ['{"name": [1]}', 'objeto JSON'],
  ['{"name": "rótulo"}', 'no tiene la columna «rótulo»'],
])('refuses the mapping %s', (mapping, words) => {
  expect(() => read('codigo;nombre\n1;IES Uno', mapping)).toThrow(words);
});

import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { readRows } from '#platform/imports/read-rows';
import { readMappedTable } from '#platform/tables/column-mapping';
import { CENTER_TABLE } from './center-table.js';

async function read(csv: string, mapping?: string) {
  const { rows } = await readMappedTable(Buffer.from(csv), CENTER_TABLE.columns, { mapping });
  const { items, errors } = await readRows(rows, CENTER_TABLE);
  return { centers: [...items.values()].map(({ item }) => item), errors };
}

it('guesses columns in any order, case or accent, and ignores the rest', async () => {
  expect(await read('ISLA;Teléfono;DENOMINACIÓN;Cód. centro\n;922;IES Uno;1')).toEqual({
    centers: [{ code: '1', name: 'IES Uno', island: null }],
    errors: [],
  });
});

it.each([
  'Código,Nome,Concello',
  'Código do centro,Nome do centro,Concello',
  'Codi centre,Denominació completa,Nom municipi',
  'Codi del centre,Nom del centre,Municipi',
  'Kodea,Izena,Udalerria',
  'Ikastetxearen kodea,Ikastetxearen izena,Udalerria',
  'Kodea / Código,Izena / Nombre,Udalerria / Municipio',
  'CODCENTRO,NOMCENTRO,NOMMUNICIPIO',
  'Código REGCESS,Denominación (2026),Localidad',
  'School code,School name,Town',
])('guesses the headers %s', async (headers) => {
  expect((await read(`${headers}\n15000001,IES Uno,Arzúa`)).centers).toEqual([
    { code: '15000001', name: 'IES Uno', municipality: 'Arzúa' },
  ]);
});

it('takes neither a description for the name nor inhabitants for the municipality', async () => {
  const { centers } = await read('Código;Descripción;Centro;Población\n1;Público;IES Uno;100.000');
  expect(centers).toEqual([{ code: '1', name: 'IES Uno' }]);
});

const OTHER_COLUMNS = [
  ['cod_municipio', '15006'],
  ['código postal', '15810'],
  ['nombre del director', 'Ana Sosa'],
  ['idCentro', '7'],
  ['CentroProfesoresCodigo', '15700001'],
  ['Tipo de centro', 'IES'],
  ['MUNICIPIO', '006'],
];

it('finds its own code and name among others, in any order', async () => {
  const own = fc.tuple(
    fc.tuple(fc.constantFrom('cod_centro', 'Código', 'CodigoCentro'), fc.constant('15000001')),
    fc.tuple(fc.constantFrom('nombre del centro', 'Denominación', 'Centro'), fc.constant('Uno')),
    fc.tuple(fc.constantFrom('nombre_municipio', 'Concello'), fc.constant('Arzúa')),
  );
  const tables = own.chain((columns) =>
    fc.shuffledSubarray([...columns, ...OTHER_COLUMNS], { minLength: OTHER_COLUMNS.length + 3 }),
  );
  await holds(
    fc.asyncProperty(tables, async (columns) => {
      const csv = [0, 1].map((line) => columns.map((cells) => cells[line]).join(';')).join('\n');
      expect((await read(csv)).centers).toEqual([
        { code: '15000001', name: 'Uno', municipality: 'Arzúa' },
      ]);
    }),
  );
});

it('takes nobody else’s code or name for want of its own', async () => {
  const csv = [0, 1].map((line) => OTHER_COLUMNS.map((cells) => cells[line]).join(';')).join('\n');
  expect((await readMappedTable(Buffer.from(csv), CENTER_TABLE.columns)).mapping).toEqual({
    municipality: ['MUNICIPIO'],
  });
});

it('prefers the name that says it is the centre’s', async () => {
  const { centers } = await read('Código;Nombre;Nombre del centro\n1;Ana;IES Uno');
  expect(centers).toEqual([{ code: '1', name: 'IES Uno' }]);
});

it('keeps leading zeros and namesakes, and takes an exact repeat once', async () => {
  expect(await read('codigo;nombre\n01;IES Teide\n1;IES Teide\n01;IES Teide')).toEqual({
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
])('reads the code %s as 35000082', async (code) => {
  expect((await read(`codigo;nombre\n${code};IES Uno`)).centers[0].code).toBe('35000082');
});

it('joins a name that is in two columns', async () => {
  const { centers } = await read(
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
  ['2;IES A\ufffdaza', 'letras ilegibles'],
  ['2;IES AÃ±aza', 'letras ilegibles'],
  ['Total de centros;2', 'no parece un código'],
  ['2;IES Dos; y Tres', 'más celdas que encabezados'],
  [`2;${'a'.repeat(201)}`, '«Nombre» supera'],
])('names the row and the cause (%#)', async (row, words) => {
  expect((await read(`codigo;nombre\n1;IES Uno\n${row}`)).errors).toEqual([
    { row: 3, message: expect.stringContaining(words) },
  ]);
});

it.each([
  ['{', 'objeto JSON'],
  ['{"color": "nombre"}', 'objeto JSON'],
  ['{"name": [1]}', 'objeto JSON'],
  ['{"name": "rótulo"}', 'no tiene la columna «rótulo»'],
])('refuses the mapping %s', async (mapping, words) => {
  await expect(read('codigo;nombre\n1;IES Uno', mapping)).rejects.toThrow(words);
});

it('joins the usual two halves of a name without being told', async () => {
  const { centers } = await read('Código;Denominación genérica;Denominación específica\n1;IES;Uno');
  expect(centers).toEqual([{ code: '1', name: 'IES Uno' }]);
});

it('lets the user choose the second of two columns with one header', async () => {
  const { centers } = await read('codigo;nombre;nombre\n1;Ana;IES Uno', '{"name": "nombre (2)"}');
  expect(centers).toEqual([{ code: '1', name: 'IES Uno' }]);
});

it('reads whether a centre is active, and leaves it alone if the cell is empty', async () => {
  const { centers, errors } = await read(
    'codigo;nombre;activo\n1;A;SÍ\n2;B;falso\n3;C;\n4;D;quizá',
  );
  expect(centers.map(({ isActive }) => isActive)).toEqual([true, false, undefined]);
  expect(errors).toEqual([{ row: 5, message: '«Activo» debe ser «Sí» o «No», y es «quizá».' }]);
});

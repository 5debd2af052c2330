import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { holds } from '#test/support/properties';
import { readTable } from './read-table.js';

const HEADERS = ['Código', 'Nombre'];
const ROWS = [
  ['01', 'IES Añaza'],
  ['02', 'CIFP €uro'],
];
const CLEAN = 'Código;Nombre\n01;IES Añaza\n02;CIFP €uro\n';

async function read(file: string | Buffer) {
  const { headers, rows } = await readTable(Buffer.from(file), (cell) => HEADERS.includes(cell));
  return [headers, ...rows.map(({ cells }) => cells)];
}

it.each<[string, string | Buffer]>([
  ['semicolons', CLEAN],
  ['commas', CLEAN.replaceAll(';', ',')],
  ['tabs', CLEAN.replaceAll(';', '\t')],
  ['bars', CLEAN.replaceAll(';', '|')],
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${CLEAN}`],
  ['UTF-16', iconv.encode(CLEAN, 'utf-16le', { addBOM: true })],
  ['UTF-16 with no BOM', iconv.encode(CLEAN, 'utf-16be')],
  ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ['a title above', `Centros, por islas, 2026\n\n${CLEAN}`],
  ["Excel's separator line", `sep=;\n${CLEAN}`],
  ['empty rows', CLEAN.replaceAll('\n', '\n;\n\n')],
  ['a million empty rows at its end', CLEAN + ';\n'.repeat(1_000_000)],
  ['a Markdown fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ['the header again', CLEAN.replace('02', 'Código;Nombre\n02')],
  ['spaces around cells', CLEAN.replaceAll(';', ' ;\u00a0')],
  ['invisible characters', CLEAN.replace('IES', '\x1b[32mI\u200bE\u00adS\x1b[0m\x07')],
  ['codes kept as text', CLEAN.replace('01', '="01"').replace('02', "'02")],
])('reads a file with %s', async (_name, file) => {
  expect(await read(file)).toEqual([HEADERS, ...ROWS]);
});

it('reads back any quoted cells', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'añ;,|"', '👨‍🎨'), minLength: 1 });
  await holds(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom(...';,\t|'),
      async (rows, separator) => {
        const table = [HEADERS, ...rows];
        const file = table.map((cells) =>
          cells.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator),
        );
        expect(await read(file.join('\n'))).toEqual(table);
      },
    ),
  );
});

it.each([
  ['more commas than semicolons', 'Código;Nombre\n1;Madera, mueble, corcho\n2;Uno, dos, tres'],
  ['a title and names with commas', 'Centros, 2026\nCódigo;Nombre\n1;Sosa, Ana\n2;Gil, Eva'],
  ['semicolons in quotes', 'Código,Nombre\n1,"a;b;c\n;d;e\n;f"\n2,"g;h"'],
  ['a quote inside a cell', 'Código\tNombre\n1\tPantalla de 15", mate\n2\tOtra, más'],
])('finds the separator of a file with %s', async (_name, file) => {
  expect((await read(file)).map(([code]) => code)).toEqual(['Código', '1', '2']);
});

it.each(['utf-8', 'windows-1252'])('reads %s whose only accent comes late', async (encoding) => {
  const text = `a;b\n${'1;Instituto de la ciudad de las palmas\n'.repeat(2000)}2;Peña`;
  expect((await read(iconv.encode(text, encoding))).at(-1)).toEqual(['2', 'Peña']);
});

it('numbers rows as a spreadsheet does', async () => {
  const { rows } = await readTable(
    Buffer.from('Título\n\na;b\n1;"dos\nlíneas"\n\n2;x'),
    () => false,
  );
  expect(rows.map(({ number }) => number)).toEqual([4, 6]);
});

it.each([
  ['nothing', '\n\n', 'está vacío'],
  ['only a header', 'Código;Nombre\n', 'no tiene filas'],
  ['an open quote', `${CLEAN}03;"IES\n04;CEO`, 'La fila 4 abre unas comillas'],
  ['an endless cell', `${CLEAN}03;${'a'.repeat(1_100_000)}`, 'La fila 4 es demasiado larga'],
  ['a broken workbook', 'PK\x03\x04', 'dañado o incompleto'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'formato antiguo XLS'],
  ['rows after a vast gap', `${CLEAN}${';\n'.repeat(300_000)}03;CEO`, '100.000 filas'],
  ['binary data', 'abcd\0efg', 'no es un CSV'],
  ['a NUL', CLEAN.replace('CIFP', 'CI\0FP'), 'nulo en la línea 3'],
  ['too many columns', `${'a;'.repeat(1000)}a\n1`, '1.000 columnas'],
  ['too many rows', CLEAN + '1;a\n'.repeat(99_999), '100.000 filas'],
])('explains a file with %s', async (_name, file, words) => {
  await expect(read(file)).rejects.toThrow(words);
});

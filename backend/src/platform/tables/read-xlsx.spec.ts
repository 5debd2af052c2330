import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import writeExcelFile from 'write-excel-file/node';
import { holds } from '#test/support/properties';
import { inputFile, zipOf } from '#test/support/tables';
import { tidyText } from '#platform/text/tidy';
import { mendedCopies } from './mend-workbook.js';
import { readTable } from './read-table.js';
import { writeCsv } from './write-csv.js';
import { writeXlsx } from './write-xlsx.js';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const HEADERS = ['Código', 'Nombre'];
const read = (file: Buffer, sheet?: string) =>
  readTable(file, (cell) => HEADERS.includes(cell), sheet);
const cellsOf = async (file: Buffer) => (await read(file)).rows.map(({ cells }) => cells);

/** A workbook with a header and then these rows, given as XML. */
function workbookWith(rows: string, { strings = '', settings = '', more = {} } = {}) {
  const relation = (id: string, type = id) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="/xl/${id}.xml"/>`;
  const sheetOf = (xml: string) => `<x:worksheet><x:sheetData>${xml}</x:sheetData></x:worksheet>`;
  const header = HEADERS.map((text) => `<x:c t="str"><x:v>${text}</x:v></x:c>`).join('');
  return zipOf({
    'xl/workbook.xml': `<workbook>${settings}<sheet name="Oculta" state="hidden" r:id="old"/><sheet name="Hoja" state="show" r:id="sheet"/></workbook>`,
    'xl/_rels/workbook.xml.rels': `<R>${relation('old', 'worksheet')}${relation('sheet', 'worksheet')}${relation('styles')}${relation('sharedStrings')}</R>`,
    'xl/styles.xml': '<s><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></s>',
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/sheet.xml': sheetOf(`<x:row>${header}</x:row>${rows}`),
    'xl/old.xml': sheetOf(`<x:row>${header}</x:row><row><c><v>99</v></c></row>`),
    ...more,
  });
}

it('reads what the cells show, under a title and with their row numbers', async () => {
  const file = await writeExcelFile([
    ['Centros de 2026'],
    [],
    HEADERS,
    ['01000001', ' IES  Añaza '],
    [{ value: 1000002, format: '00000000' }, true],
    [],
    [{ value: 35000082, format: '#,##0.00 "días"' }, 0.1 + 0.2],
    [null, { value: new Date('2026-02-01'), format: 'dd/mm/yyyy' }],
  ]).toBuffer();
  expect((await read(file)).rows).toEqual([
    { number: 4, cells: ['01000001', 'IES Añaza'] },
    { number: 5, cells: ['01000002', 'Sí'] },
    { number: 7, cells: ['35000082', '0.3'] },
    { number: 8, cells: ['', '2026-02-01'] },
  ]);
});

it('reads rich text, the results of formulas, their errors, and dates from 1904', async () => {
  const file = await workbookWith(
    '<row><c t="s"><v>0</v></c><c><f>1+1</f><v>2</v></c></row>' +
      '<row><c t="e"><v>#N/A</v></c><c s="1"><v>44592</v></c></row>',
    {
      strings: '<si><r><t>IES_x000D_</t></r><r><t>Uno</t></r><rPh><t>no</t></rPh></si>',
      settings: '<workbookPr date1904="true"/>',
    },
  );
  expect(await cellsOf(file)).toEqual([
    ['IES Uno', '2'],
    ['#N/A', '2026-02-01'],
  ]);
});

it('shows leading zeros as a spreadsheet does, whatever format adds them', async () => {
  const shown = (await cellsOf(inputFile('number-formats.xlsx'))).map(([value]) => value);
  expect(shown).toEqual([
    ...Array(7).fill('01234567'),
    ...Array(4).fill('35000082'),
    ...Array(4).fill('2026-01-06'),
    ...['922123456', '1.1', '1.1'],
  ]);
});

it.each([
  ['0#######', 12, '012'],
  ['000', 12345, '12345'],
  ['"FP-"000', 7, 'FP-007'],
  ['00\\.000', 1234, '01.234'],
  ['00000', 1.5, '1.5'],
])('shows in the format %s the number %d as %s', async (format, value, shown) => {
  const file = await writeExcelFile([HEADERS, [{ value, format }]]).toBuffer();
  expect(await cellsOf(file)).toEqual([[shown]]);
});

it('reads a sheet whose state is «show», and not a hidden one', async () => {
  expect(await read(await workbookWith('<row><c><v>1</v></c></row>'))).toMatchObject({
    sheets: ['Hoja'],
    rows: [{ cells: ['1'] }],
  });
});

it('finds the sheet with the table, and asks when two have one', async () => {
  const notes = { sheet: 'Notas', data: [['Léeme', 'antes', 'de nada']] };
  const sheet = (name: string) => ({ sheet: name, data: [HEADERS, ['1', name]] });
  expect(await read(await writeExcelFile([notes, sheet('A')]).toBuffer())).toMatchObject({
    sheet: 'A',
    sheets: ['Notas', 'A'],
    doubt: undefined,
  });
  const two = await writeExcelFile([sheet('A'), sheet('B')]).toBuffer();
  expect((await read(two)).doubt).toContain('«A» y «B»');
  expect(await read(two, 'B')).toMatchObject({ rows: [{ cells: ['1', 'B'] }], doubt: undefined });
  await expect(read(two, 'C')).rejects.toThrow('no tiene la hoja «C»');
});

it.each<[string, () => Promise<Buffer>, string]>([
  ['another kind of ZIP', () => zipOf({ 'content.xml': '<a/>' }), 'no es un libro XLSX'],
  ['an endless text', () => workbookWith('', { strings: 'a'.repeat(2_000_000) }), 'dañado'],
  ['broken XML', () => workbookWith('<row>'), 'dañado'],
  [
    'too many rows',
    () => workbookWith('<row><c><v>1</v></c></row>'.repeat(100_001)),
    '100.000 filas',
  ],
  [
    'too many cells',
    () => workbookWith('<row><c r="XFD1"><v>1</v></c></row>'.repeat(700)),
    '10.000.000 celdas',
  ],
  [
    'one long text in every cell',
    () =>
      workbookWith('<row><c t="s"><v>0</v></c></row>'.repeat(300), {
        strings: `<si><t>${'a'.repeat(1_000_000)}</t></si>`,
      }),
    '200 MB',
  ],
])('refuses %s', async (_name, make, words) => {
  await expect(read(await make())).rejects.toThrow(words);
});

it('gives a workbook that is large enough to be read in shares the same rows', async () => {
  const rows = [1, 2, 3, 4, 5].map((code) => `<row><c><v>${code}</v></c></row>`).join('');
  const large = await workbookWith(rows, {
    more: { 'xl/media/a.bmp': Buffer.alloc(101 * 1024 * 1024) },
  });
  const copies = [];
  for await (const copy of mendedCopies(large)) copies.push(copy);
  expect(copies).toHaveLength(3);
  expect(await read(large)).toEqual(await read(await workbookWith(rows)));
});

it.each([
  ['says that it unpacks past the limit', 201 * 1024 * 1024, '200 MB'],
  ['unpacks to more than it says', 10, 'dañado'],
])('refuses a workbook that %s', async (_name, declared, words) => {
  const file = await workbookWith('<row><c><v>1</v></c></row>');
  // The unpacked size, in the last entry of the ZIP's directory.
  file.writeUInt32LE(declared, file.lastIndexOf('PK\x01\x02') + 24);
  await expect(read(file)).rejects.toThrow(words);
});

it.each([
  ['CSV', writeCsv],
  ['XLSX', writeXlsx],
])('reads back any line of text that it wrote as %s', async (_format, write) => {
  const unit = fc.constantFrom(...`=+-@'"01ñ ;,|<&`, '_x0041_', '👨‍🎨');
  const text = fc
    .string({ unit, maxLength: 6 })
    .map(tidyText)
    .filter((cell) => /[^ ;,|]/.test(cell));
  const columns = HEADERS.map((header, index) => ({
    header,
    value: (row: string[]) => row[index],
  }));
  await holds(
    fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 1 }), async (rows) => {
      const output = new PassThrough();
      const [file] = await Promise.all([
        buffer(output),
        write({ name: 'a', columns, rows }, output),
      ]);
      expect(await cellsOf(file)).toEqual(rows);
    }),
  );
});

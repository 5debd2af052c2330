import { PassThrough, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it } from '@jest/globals';
import express from 'express';
import { readSheet } from 'read-excel-file/node';
import supertest from 'supertest';
import { eventually } from '#test/support/eventually';
import { sha256 } from '#platform/keys/digest';
import { sendTable, type TableColumn } from './send-table.js';
import { writeCsv } from './write-csv.js';
import { writeXlsx } from './write-xlsx.js';

const COLUMNS: TableColumn<any[]>[] = [
  { header: 'Título', value: (row) => row[0] },
  { header: 'Nota', type: 'number', value: (row) => row[1] },
  { header: 'Importe', type: 'money', value: (row) => row[2] },
  { header: 'Día', type: 'date', value: (row) => row[3] },
  { header: 'Hora', type: 'instant', zone: 'Europe/Madrid', value: (row) => row[4] },
];
const ROWS = [
  ['Año; "Ł" <&>\ndos', 7.25, 123_456, '2026-02-01', new Date('2026-06-30T22:00:00Z')],
  ['007', 0, -5, null, undefined],
];
const FORMULAS = ['=1+1', '+34 922', '-2', '@SUMA(A1)'];

async function written(write: typeof writeCsv, rows: any[][]) {
  const output = new PassThrough();
  const [bytes] = await Promise.all([
    buffer(output),
    write({ name: 'a/b', columns: COLUMNS, rows }, output),
  ]);
  return bytes;
}

it('writes a CSV for a Spanish Excel', async () => {
  expect(String(await written(writeCsv, ROWS))).toBe(
    '\ufeffTítulo;Nota;Importe;Día;Hora\r\n' +
      '"Año; ""Ł"" <&>\ndos";"7,25";"1234,56";01/02/2026;01/07/2026 00:00:00\r\n' +
      '007;0;"-0,05";;\r\n',
  );
});

it('writes a workbook with typed cells, as another library reads it', async () => {
  expect(JSON.parse(JSON.stringify(await readSheet(await written(writeXlsx, ROWS))))).toEqual([
    ['Título', 'Nota', 'Importe', 'Día', 'Hora'],
    [ROWS[0][0], 7.25, 1234.56, '2026-02-01T00:00:00.000Z', '2026-07-01T00:00:00.000Z'],
    ['007', 0, -0.05, null, null],
  ]);
});

it('keeps as text what starts like a formula', async () => {
  const rows = FORMULAS.map((text) => [text]);
  const lines = String(await written(writeCsv, rows)).split('\r\n');
  expect(lines.slice(1, -1)).toEqual(FORMULAS.map((text) => `'${text};;;;`));
  const sheet = await readSheet(await written(writeXlsx, rows));
  expect(sheet.slice(1).map(([text]) => text)).toEqual(FORMULAS);
});

it('leaves out of a workbook what would damage it', async () => {
  const sheet = await readSheet(await written(writeXlsx, [['a\x07b\uffff']]));
  expect(sheet.slice(1).map(([text]) => text)).toEqual(['ab']);
});

it('goes on in the next rows with a text that is too long for a cell, and splits no character', async () => {
  const long = `${'c'.repeat(32_766)}🙂${'d'.repeat(40_000)}`;
  const sheet = await readSheet(await written(writeXlsx, [[long], ['otra']]));
  const texts = sheet.slice(1).map(([text]) => text);
  expect(texts.map(({ length }) => length)).toEqual([32_766, 32_767, 7235, 4]);
  expect(texts.slice(0, 3).join('')).toBe(long);
});

describe.each([
  ['csv', writeCsv, 'text/csv'],
  ['xlsx', writeXlsx, 'spreadsheetml.sheet'],
] as const)('a %s download', (format, write, mediaType) => {
  const download = (rows: Iterable<any[]>, failures: unknown[] = []) => {
    const app = express().get('/', (_request, response) =>
      sendTable(response, format, { name: 'Año 1/2', columns: COLUMNS, rows }).catch((error) =>
        failures.push(error),
      ),
    );
    return supertest(app).get('/');
  };

  it('has its name and its type', async () => {
    const { headers } = await download(ROWS);
    expect(headers['content-type']).toContain(mediaType);
    expect(headers['content-disposition']).toMatch(new RegExp(`^attachment.*1-2\\.${format}`));
  });

  it('is cut if its rows fail', async () => {
    const failures: unknown[] = [];
    function* rows() {
      yield* ROWS;
      throw new Error('lost');
    }
    await expect(download(rows(), failures)).rejects.toThrow();
    expect(failures).toMatchObject([{ message: 'lost' }]);
  });

  it('starts before its rows end, and stops asking for them when the reader leaves', async () => {
    let released = false;
    function* endless() {
      try {
        for (let row = 0; ; row++) yield [sha256(String(row))];
      } finally {
        released = true;
      }
    }
    let received = 0;
    const reader = new Writable({
      write(chunk, _encoding, next) {
        received += chunk.length;
        if (received > 50_000) this.destroy();
        else next();
      },
    });
    await expect(
      write({ name: 'a', columns: COLUMNS, rows: endless() }, reader),
    ).rejects.toMatchObject({ code: 'ERR_STREAM_PREMATURE_CLOSE' });
    await eventually(() => expect(released).toBe(true));
  });
});

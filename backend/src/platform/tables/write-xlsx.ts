import { PassThrough, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { DAY_MS } from '#platform/clock/days';
import { cellValue, type CellValue } from './cell-values.js';
import type { TableContent } from './table-columns.js';
import {
  columnLetters,
  fixedParts,
  MAIN_NAMESPACE,
  SHEET_PATH,
  STYLES,
  UNIX_EPOCH_SERIAL,
  XML_DECLARATION,
  xmlText,
} from './xlsx-parts.js';

const WIDTHS = { text: 28, number: 12, money: 16, date: 12, instant: 18 };
/** Excel calls a workbook damaged if a cell holds more. */
const CELL_CHARACTERS = 32_767;
const CHUNK_CHARACTERS = 32_000;

/** Strings go inline, so that nothing is kept once its row has been written. */
export async function writeXlsx<Row>(table: TableContent<Row>, output: Writable): Promise<void> {
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(fixedParts(table.name))) {
    zip.addBuffer(Buffer.from(XML_DECLARATION + xml), path);
  }
  const sheet = new PassThrough();
  zip.addReadStream(sheet, SHEET_PATH);
  zip.end();
  // The archive passes no failure along, so either side's must stop the other.
  const failure = new AbortController();
  const { signal } = failure;
  await Promise.all([
    pipeline(sheetXml(table), sheet, { signal }),
    pipeline(zip.outputStream, output, { signal }),
  ]).catch((error: unknown) => {
    failure.abort();
    throw error;
  });
}

async function* sheetXml<Row>({ columns, rows }: TableContent<Row>): AsyncGenerator<string> {
  const letters = columns.map((_column, index) => columnLetters(index));
  const widths = columns.map(({ header, width, type = 'text' }, index) => {
    const characters = width ?? Math.max(WIDTHS[type], Math.min(header.length + 4, 50));
    return `<col min="${index + 1}" max="${index + 1}" width="${characters}" customWidth="1"/>`;
  });
  const headers = columns.map(({ header }, index) =>
    textXml(`${letters[index]}1`, header, STYLES.header),
  );
  let xml =
    `${XML_DECLARATION}<worksheet xmlns="${MAIN_NAMESPACE}"><sheetViews><sheetView workbookViewId="0">` +
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${widths.join('')}</cols><sheetData><row r="1">${headers.join('')}</row>`;
  let number = 1;
  for await (const row of rows) {
    for (const values of continuedRows(columns.map((column) => cellValue(column, row)))) {
      number += 1;
      const cells = values.map((value, index) => cellXml(`${letters[index]}${number}`, value));
      xml += `<row r="${number}">${cells.join('')}</row>`;
    }
    if (xml.length < CHUNK_CHARACTERS) continue;
    yield xml;
    xml = '';
  }
  yield `${xml}</sheetData></worksheet>`;
}

type Cells = (CellValue | undefined)[];

/** A text too long for its cell goes on in the rows below, whose other cells are empty so that sums hold. */
function continuedRows(cells: Cells): Cells[] {
  const [head, rest]: [Cells, Cells] = [[...cells], cells.map(() => undefined)];
  for (const [index, cell] of cells.entries()) {
    if (cell?.type !== 'text' || cell.value.length <= CELL_CHARACTERS) continue;
    const splitsCharacter = (cell.value.codePointAt(CELL_CHARACTERS - 1) ?? 0) > 0xffff;
    const end = CELL_CHARACTERS - Number(splitsCharacter);
    head[index] = { type: 'text', value: cell.value.slice(0, end) };
    rest[index] = { type: 'text', value: cell.value.slice(end) };
  }
  return rest.some(Boolean) ? [head, ...continuedRows(rest)] : [head];
}

function cellXml(reference: string, cell: CellValue | undefined): string {
  if (!cell) return '';
  if (cell.type === 'text') return textXml(reference, cell.value, STYLES.text);
  const { type, value } = cell;
  const number = typeof value === 'number' ? value : value.toMillis() / DAY_MS + UNIX_EPOCH_SERIAL;
  return `<c r="${reference}" s="${STYLES[type]}"><v>${number}</v></c>`;
}

function textXml(reference: string, text: string, style: number): string {
  const content = xmlText(text);
  return `<c r="${reference}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${content}</t></is></c>`;
}

import { ApiError, badRequest } from '../http/api-error.js';
import { LIMITS } from '../limits.js';
import { formatNumber } from '../text/spanish.js';
import { HEADER_SEARCH_ROWS, tooManyRows, type Reading, type TableRow } from './table-rows.js';
import { cellText, readWorkbook, richText, type Workbook } from './xlsx-workbook.js';
import { unpacksTooLarge, XmlArchive, type XmlVisitor } from './xml-archive.js';

const ZIP_SIGNATURE = '504b0304';
/** Of an .xls, and of any workbook with a password. */
const COMPOUND_FILE_SIGNATURE = 'd0cf11e0';

/** What the sheets have taken so far. A small file can repeat a long text, or skip many columns. */
interface Spent {
  cells: number;
  characters: number;
}

export function isWorkbook(bytes: Buffer): boolean {
  return [ZIP_SIGNATURE, COMPOUND_FILE_SIGNATURE].includes(bytes.toString('hex', 0, 4));
}

/** The visible sheets that have something. Formulas give their saved results. */
export async function xlsxReadings(bytes: Buffer): Promise<Reading[]> {
  if (bytes.toString('hex', 0, 4) === COMPOUND_FILE_SIGNATURE) {
    throw unreadable('tiene contraseña o el formato antiguo XLS');
  }
  try {
    const archive = await XmlArchive.open(bytes);
    const workbook = await readWorkbook(archive);
    if (workbook.sheets.length === 0) throw unreadable('no es un libro XLSX');
    const spent = { cells: 0, characters: 0 };
    const readings: Reading[] = [];
    for (const { name, path } of workbook.sheets) {
      const rows: TableRow[] = [];
      await archive.visit(path, sheetVisitor(workbook, rows, spent));
      if (rows.length > 0)
        readings.push({ sheet: name, top: rows.slice(0, HEADER_SEARCH_ROWS), all: () => rows });
    }
    return readings;
  } catch (error) {
    throw error instanceof ApiError ? error : unreadable('está dañado o incompleto');
  }
}

function unreadable(cause: string): ApiError {
  return badRequest(
    'invalid_workbook',
    `El archivo ${cause}. Ábrelo y guárdalo como CSV o XLSX, sin contraseña.`,
  );
}

function sheetVisitor(workbook: Workbook, rows: TableRow[], spent: Spent): XmlVisitor {
  let row: TableRow = { number: 0, cells: [] };
  let cell = { column: -1, type: 'n', style: 0 };
  const put = (text: string): void => {
    if (!text) return;
    spend(spent, Math.max(cell.column + 1 - row.cells.length, 1), text.length);
    while (row.cells.length < cell.column) row.cells.push('');
    row.cells[cell.column] = text;
  };
  const inline = richText('is', put);
  return {
    open: (name, attributes) => {
      const { r: reference, t: type = 'n', s: style = 0 } = attributes;
      if (name === 'row') {
        row = { number: Number(reference) || row.number + 1, cells: [] };
        cell.column = -1;
      } else if (name === 'c') {
        cell = { column: columnOf(reference) ?? cell.column + 1, type, style: Number(style) };
      } else inline.open(name, attributes);
    },
    close: (name, text) => {
      if (name === 'v') put(valueOf(text, cell, workbook));
      else if (name !== 'row') inline.close(name, text);
      else if (row.cells.length > 0 && rows.push(row) > LIMITS.importRows + HEADER_SEARCH_ROWS)
        throw tooManyRows();
    },
  };
}

function valueOf(
  text: string,
  { type, style }: { type: string; style: number },
  workbook: Workbook,
): string {
  if (text === '') return '';
  if (type === 's') return workbook.strings[Number(text)] ?? '';
  if (type === 'b') return text === '1' ? 'Sí' : 'No';
  return type === 'n' && Number.isFinite(Number(text))
    ? workbook.show(Number(text), style)
    : cellText(text);
}

/** From 0: «AB12» is 27. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function spend(spent: Spent, cells: number, characters: number): void {
  spent.cells += cells;
  spent.characters += characters;
  if (spent.characters > LIMITS.importUnpackedBytes) throw unpacksTooLarge();
  if (spent.cells > LIMITS.importCells) {
    throw badRequest(
      'too_many_cells',
      `El libro supera las ${formatNumber(LIMITS.importCells)} celdas.`,
    );
  }
}

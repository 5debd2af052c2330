import { badRequest, invalidFields } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { readCsv } from './read-csv.js';
import { isWorkbook, readXlsx } from './read-xlsx.js';
import {
  HEADER_SEARCH_ROWS,
  tooManyColumns,
  tooManyRows,
  type Sheet,
  type TableRow,
} from './table-rows.js';

const HEADER_CHARACTERS = 200;

export interface Table {
  headers: string[];
  rows: TableRow[];
  /** The sheet that was read, and all that have something. A CSV has none. */
  sheet: string | null;
  sheets: string[];
  /** Why the table that was read may not be the one meant. */
  doubt?: string;
}

interface Candidate extends TableRow {
  sheet: Sheet;
  /** Two known headers are as convincing as more. */
  known: number;
  width: number;
}

/**
 * Reads a CSV or a workbook as people save it. The header is the row, near the top of any sheet,
 * with the most cells that `isKnownHeader` accepts, or else the first of the widest.
 */
export async function readTable(
  bytes: Buffer,
  isKnownHeader: (cell: string) => boolean,
  wanted?: string,
): Promise<Table> {
  const all = isWorkbook(bytes) ? await readXlsx(bytes) : [readCsv(bytes)];
  const sheets = all.flatMap(({ name }) => name ?? []);
  if (wanted && !sheets.includes(wanted)) {
    throw invalidFields({ sheet: `El archivo no tiene la hoja «${wanted}».` });
  }
  const candidates = all
    .filter(({ name }) => !wanted || name === wanted)
    .flatMap((sheet) => candidatesOf(sheet, isKnownHeader))
    .sort((a, b) => b.known - a.known || b.width - a.width);
  const [header] = candidates;
  if (!header) throw badRequest('empty_table', 'El archivo está vacío.');

  const repeatsHeader = (cells: string[]): boolean =>
    header.cells.every((cell, index) => cell === (cells[index] ?? ''));
  const rows = header.sheet.rows.filter(
    ({ number, cells }) => number > header.number && !repeatsHeader(cells),
  );
  if (rows.length === 0) {
    throw badRequest('empty_table', 'El archivo no tiene filas debajo de los encabezados.');
  }
  if (rows.length > LIMITS.importRows) throw tooManyRows();

  const read = header.sheet.name;
  const rival = candidates.find(({ known, sheet }) => known === 2 && sheet.name !== read);
  const doubt =
    rival && `Las hojas «${read}» y «${rival.sheet.name}» tienen datos que importar: elige una.`;
  const headers = header.cells.map((cell) => cell.slice(0, HEADER_CHARACTERS));
  return { headers, rows, sheet: read ?? null, sheets, doubt };
}

function candidatesOf(sheet: Sheet, isKnownHeader: (cell: string) => boolean): Candidate[] {
  return sheet.rows.slice(0, HEADER_SEARCH_ROWS).map((row) => {
    const filled = row.cells.filter(Boolean);
    if (filled.length > LIMITS.importColumns) throw tooManyColumns();
    const known = filled.filter((cell) => cell.length <= HEADER_CHARACTERS && isKnownHeader(cell));
    return { ...row, sheet, known: Math.min(known.length, 2), width: filled.length };
  });
}

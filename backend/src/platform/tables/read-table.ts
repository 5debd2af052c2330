import { badRequest, invalidFields } from '../http/api-error.js';
import { LIMITS } from '../limits.js';
import { csvReadings } from './read-csv.js';
import { isWorkbook, xlsxReadings } from './read-xlsx.js';
import { tooManyRows, type Reading, type TableRow } from './table-rows.js';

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
  reading: Reading;
  /** Two known headers are as convincing as more. */
  known: number;
  width: number;
}

/**
 * Reads a CSV or a workbook as people save it. The header is the row, near the top of any sheet
 * or under any separator, with the most cells that `isKnownHeader` accepts, or else the first of
 * the widest.
 */
export async function readTable(
  bytes: Buffer,
  isKnownHeader: (cell: string) => boolean,
  sheet?: string,
): Promise<Table> {
  const readings = isWorkbook(bytes) ? await xlsxReadings(bytes) : csvReadings(bytes);
  const sheets = readings.flatMap((reading) => reading.sheet ?? []);
  if (sheet && !sheets.includes(sheet)) {
    throw invalidFields({ sheet: `El archivo no tiene la hoja «${sheet}».` });
  }
  const candidates = readings
    .filter((reading) => !sheet || reading.sheet === sheet)
    .flatMap((reading) => candidatesOf(reading, isKnownHeader))
    .sort((a, b) => b.known - a.known || b.width - a.width);
  const [header] = candidates;
  if (!header) throw badRequest('empty_table', 'El archivo está vacío.');

  const repeatsHeader = (cells: string[]): boolean =>
    header.cells.every((cell, index) => cell === (cells[index] ?? ''));
  const rows = header.reading
    .all()
    .filter(({ number, cells }) => number > header.number && !repeatsHeader(cells));
  if (rows.length === 0) {
    throw badRequest('empty_table', 'El archivo no tiene filas debajo de los encabezados.');
  }
  if (rows.length > LIMITS.importRows) throw tooManyRows();

  const read = header.reading.sheet;
  const rival = candidates.find(({ known, reading }) => known === 2 && reading.sheet !== read);
  const doubt =
    rival && `Las hojas «${read}» y «${rival.reading.sheet}» tienen datos que importar: elige una.`;
  return { headers: header.cells, rows, sheet: read ?? null, sheets, doubt };
}

function candidatesOf(reading: Reading, isKnownHeader: (cell: string) => boolean): Candidate[] {
  return reading.top.map((row) => ({
    ...row,
    reading,
    known: Math.min(row.cells.filter(isKnownHeader).length, 2),
    width: row.cells.filter(Boolean).length,
  }));
}

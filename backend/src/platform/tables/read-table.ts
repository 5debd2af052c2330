import { parse, type Options } from 'csv-parse/sync';
import { badRequest } from '../http/api-error.js';
import { LIMITS } from '../limits.js';
import { formatNumber } from '../text/spanish.js';
import { decodeText } from './decode-text.js';

const DELIMITERS = [';', ',', '\t', '|'];
const HEADER_SEARCH_ROWS = 30;

export interface TableRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
}

export interface Table {
  headers: string[];
  rows: TableRow[];
}

/**
 * Reads a CSV as people save it. The header is the row, near the top and under any delimiter,
 * with the most cells that `isKnownHeader` accepts, or else the first of the widest.
 */
export function readTable(bytes: Buffer, isKnownHeader: (cell: string) => boolean): Table {
  const text = decodeText(bytes);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    topRows(text, delimiter).map(({ number, cells }) => ({
      delimiter,
      number,
      headers: cells,
      known: cells.filter(isKnownHeader).length,
      width: cells.filter(Boolean).length,
    })),
  );
  const [header] = candidates.sort(
    (a, b) => Math.min(b.known, 2) - Math.min(a.known, 2) || b.width - a.width,
  );
  if (!header) throw badRequest('empty_table', 'El archivo está vacío.');

  const rows = allRows(text, header.delimiter).filter(
    ({ number, cells }) => number > header.number && cells.join() !== header.headers.join(),
  );
  if (rows.length === 0) {
    throw badRequest('empty_table', 'El archivo no tiene filas debajo de los encabezados.');
  }
  if (rows.length > LIMITS.importRows) {
    throw badRequest(
      'too_many_rows',
      `El archivo supera las ${formatNumber(LIMITS.importRows)} filas.`,
    );
  }
  return { headers: header.headers, rows };
}

function topRows(text: string, delimiter: string): TableRow[] {
  return parseRows(text, { delimiter, to: HEADER_SEARCH_ROWS, skip_records_with_error: true });
}

function allRows(text: string, delimiter: string): TableRow[] {
  try {
    return parseRows(text, { delimiter, to: 3 * LIMITS.importRows });
  } catch (error) {
    const row = ((error as { records?: number }).records ?? 0) + 1;
    throw badRequest('invalid_csv', `La fila ${row} abre unas comillas que no se cierran.`);
  }
}

function parseRows(text: string, options: Options): TableRow[] {
  const records = parse(text, {
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...options,
  });
  return records
    .map((cells, index) => ({ number: index + 1, cells: cells.map(cleanCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function cleanCell(cell: string): string {
  return (
    cell
      // What nobody can see: a terminal's colour codes, control characters and zero-width marks.
      .replace(/(?!\s)\p{Cc}(\[[\d;]+m)?|[\u00ad\u200b\u200e\u200f\ufeff]/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      // The two ways of making a spreadsheet keep a leading zero.
      .replace(/^="(.*)"$|^'(\d+)$/, '$1$2')
  );
}

import { parse, type Options } from 'csv-parse/sync';
import { badRequest } from '../http/api-error.js';
import { LIMITS } from '../limits.js';
import { tidyText } from '../text/tidy.js';
import { decodeText } from './decode-text.js';
import { unguardFormula } from './formula-guard.js';
import { HEADER_SEARCH_ROWS, tooManyRows, type Reading, type TableRow } from './table-rows.js';

const DELIMITERS = [';', ',', '\t', '|'];
/** What closes a table that was copied from a chat. */
const FENCE = '```';
/** Empty ones included. */
const MAX_RECORDS = 3 * LIMITS.importRows;

export function csvReadings(bytes: Buffer): Reading[] {
  const text = withoutEmptyTail(decodeText(bytes));
  return DELIMITERS.map((delimiter) => ({
    top: rowsOf(
      records(text, { delimiter, to: HEADER_SEARCH_ROWS, skip_records_with_error: true }),
    ),
    all: () => {
      const all = records(text, { delimiter, to: MAX_RECORDS });
      if (all.length === MAX_RECORDS) throw tooManyRows();
      return rowsOf(all);
    },
  }));
}

/** A spreadsheet can save a million empty rows after the last one in use. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n;,|'.includes(text.charAt(end - 1))) end -= 1;
  const restOfLine = text.slice(end).search(/[\r\n]/);
  return restOfLine < 0 ? text : text.slice(0, end + restOfLine);
}

function records(text: string, options: Options): string[][] {
  try {
    return parse(text, {
      record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      ...options,
    });
  } catch (error) {
    const row = ((error as { records?: number }).records ?? 0) + 1;
    throw badRequest('invalid_csv', `La fila ${row} abre unas comillas que no se cierran.`);
  }
}

function rowsOf(all: string[][]): TableRow[] {
  return all
    .map((cells, index) => ({ number: index + 1, cells: cells.map(cleanCell) }))
    .filter(({ cells }) => cells.some(Boolean) && cells[0] !== FENCE);
}

/** `="01"` is the other way of making a spreadsheet keep a leading zero. */
function cleanCell(cell: string): string {
  return cell && unguardFormula(tidyText(cell).replace(/^="(.*)"$/, '$1'));
}

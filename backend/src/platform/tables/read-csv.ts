import { Parser, type CsvError, type ScoringFunctionInfo } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { ApiError, badRequest } from '#platform/http/api-error';
import { LIMITS, MB } from '#platform/limits';
import { tidyText } from '#platform/text/tidy';
import { decodeText } from './decode-text.js';
import { unguardFormula } from './formula-guard.js';
import { HEADER_SEARCH_ROWS, tooManyRows, type Sheet, type TableRow } from './table-rows.js';

/** Where a file leaves room for doubt, a separator that comes later here is preferred. */
const SEPARATORS = ',|\t;';
const SAMPLE_CHARACTERS = 64 * 1024;
/** What closes a table that was copied from a chat. */
const FENCE = '```';
/** This limit counts empty rows too. */
const MAX_RECORDS = 3 * LIMITS.importRows;
const MAX_ROW_BYTES = MB;

export function readCsv(bytes: Buffer): Sheet {
  const text = withoutEmptyTail(decodeText(bytes));
  const rows: TableRow[] = [];
  let number = 0;
  const keep = (record: string[]): null => {
    number += 1;
    const cells = record.map(cleanCell);
    if (cells.some(Boolean) && cells[0] !== FENCE) rows.push({ number, cells });
    if (number >= MAX_RECORDS || rows.length > LIMITS.importRows + HEADER_SEARCH_ROWS)
      throw tooManyRows();
    return null;
  };
  try {
    parse(text, {
      delimiter: separatorOf(text),
      record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: MAX_ROW_BYTES,
      on_record: keep,
    });
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const tooLong =
      (error as CsvError).code === 'CSV_MAX_RECORD_SIZE' ? 'es demasiado larga, o ' : '';
    throw badRequest(
      'invalid_csv',
      `La fila ${number + 1} ${tooLong}abre unas comillas que no se cierran.`,
    );
  }
  return { rows };
}

/**
 * The library detects it, but on a sample with no quoted cells and nothing outside ASCII: in
 * csv-parse 7.0.3, `delimiter_auto` throws on «Código;Nombre» and on «1;"IES"».
 */
function separatorOf(text: string): Buffer[] {
  const sample = text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/(?<=^ ?|[;,|\t] ?)"(?:[^"]|"")*"/gm, '_')
    .replace(/[\r\n]+/g, '\n')
    .replace(/[^\t\n !#-~]/g, '_');
  const parser = new Parser({ delimiter_auto: { score, size: 0 }, to: 1 });
  parser.on('error', () => undefined).end(`${sample}_`);
  return parser.options.delimiter;
}

/** A separator is in every line, and as often in each. The library's own score would pick the space. */
function score({ char_code: code, lines }: ScoringFunctionInfo): number {
  const likelihood = SEPARATORS.indexOf(String.fromCharCode(code));
  if (likelihood < 0) return -1;
  const counts = lines.filter(Boolean);
  const usual = counts.toSorted((a, b) => a - b)[counts.length >> 1];
  const regular = counts.filter((count) => count === usual).length;
  return 2 * counts.length + regular + likelihood / SEPARATORS.length;
}

/** A spreadsheet can save a million empty rows after the last one in use. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n;,|'.includes(text.charAt(end - 1))) end -= 1;
  const restOfLine = text.slice(end).search(/[\r\n]/);
  return restOfLine < 0 ? text : text.slice(0, end + restOfLine);
}

/** `="01"` is the other way of making a spreadsheet keep a leading zero. */
function cleanCell(cell: string): string {
  return cell && unguardFormula(tidyText(cell).replace(/^="(.*)"$/, '$1'));
}

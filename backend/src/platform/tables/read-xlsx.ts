import readExcelFile from 'read-excel-file/node';
import { ApiError, badRequest } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { tidyText } from '#platform/text/tidy';
import { mendedCopies } from './mend-workbook.js';
import { type Sheet, type TableRow, unpacksTooLarge } from './table-rows.js';

const ZIP_SIGNATURE = '504b0304';
/** An .xls starts with these bytes, and so does any workbook that has a password. */
const COMPOUND_FILE_SIGNATURE = 'd0cf11e0';

export function isWorkbook(bytes: Buffer): boolean {
  return [ZIP_SIGNATURE, COMPOUND_FILE_SIGNATURE].includes(bytes.toString('hex', 0, 4));
}

/** The visible sheets that have something. Formulas give their saved results. */
export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  if (bytes.toString('hex', 0, 4) === COMPOUND_FILE_SIGNATURE) {
    throw unreadable('tiene contraseña o el formato antiguo XLS');
  }
  let characters = 0;
  const textOf = (value: unknown): string => {
    // A small file can repeat one long text in every cell.
    if (typeof value === 'string' && (characters += value.length) > LIMITS.importUnpackedBytes)
      throw unpacksTooLarge();
    return spelled(value);
  };
  const sheets = new Map<string, TableRow[]>();
  try {
    for await (const copy of mendedCopies(bytes)) {
      for (const { sheet, data } of await readExcelFile(copy)) {
        const rows = data.flatMap((values: unknown[], index) => {
          const cells = values.slice(0, values.findLastIndex(isFilled) + 1).map(textOf);
          // A large sheet does not fit in memory twice.
          values.length = 0;
          return cells.some(Boolean) ? { number: index + 1, cells } : [];
        });
        sheets.set(sheet, rows.concat(sheets.get(sheet) ?? []));
      }
    }
  } catch (error) {
    throw error instanceof ApiError ? error : unreadable('está dañado o incompleto');
  }
  if (sheets.size === 0) throw unreadable('no es un libro XLSX');
  return [...sheets]
    .filter(([, rows]) => rows.length > 0)
    .map(([name, rows]) => ({
      name: tidyText(name),
      rows: rows.sort((a, b) => a.number - b.number),
    }));
}

const isFilled = (value: unknown): boolean => value !== null;

function spelled(value: unknown): string {
  if (typeof value === 'string') return tidyText(value);
  if (typeof value === 'boolean') return value ? 'Sí' : 'No';
  // A spreadsheet keeps 15 digits: the rest is binary noise.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return '';
  // This is what a spreadsheet shows for a number that is too large to be a date.
  return Number.isNaN(value.getTime()) ? '########' : value.toISOString().slice(0, 10);
}

function unreadable(cause: string): ApiError {
  return badRequest(
    'invalid_workbook',
    `El archivo ${cause}. Ábrelo y guárdalo como CSV o XLSX, sin contraseña.`,
  );
}

import { ApiError, badRequest } from '#platform/http/api-error';
import { inMegabytes, LIMITS } from '#platform/limits';
import { formatNumber } from '#platform/text/spanish';

/** How far down a header may be. */
export const HEADER_SEARCH_ROWS = 30;

/** A row with something in it. */
export interface TableRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
}

/** A sheet of a workbook, or the whole of a CSV, which has no name. */
export interface Sheet {
  name?: string;
  rows: TableRow[];
}

export function tooManyRows(): ApiError {
  return badRequest(
    'too_many_rows',
    `El archivo supera las ${formatNumber(LIMITS.importRows)} filas.`,
  );
}

export function tooManyColumns(): ApiError {
  return badRequest(
    'too_many_columns',
    `El archivo supera las ${formatNumber(LIMITS.importColumns)} columnas.`,
  );
}

export function unpacksTooLarge(): ApiError {
  const limit = inMegabytes(LIMITS.importUnpackedBytes);
  return new ApiError(
    413,
    'too_large',
    `Una vez descomprimido, el libro supera el máximo de ${limit}.`,
  );
}

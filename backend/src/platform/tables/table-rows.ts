import { badRequest, type ApiError } from '../http/api-error.js';
import { LIMITS } from '../limits.js';
import { formatNumber } from '../text/spanish.js';

/** How far down a header may be. */
export const HEADER_SEARCH_ROWS = 30;

/** A row with something in it. */
export interface TableRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
}

/** One way to read a file: a sheet of a workbook, or a text under one separator. */
export interface Reading {
  sheet?: string;
  top: TableRow[];
  all: () => TableRow[];
}

export function tooManyRows(): ApiError {
  return badRequest(
    'too_many_rows',
    `El archivo supera las ${formatNumber(LIMITS.importRows)} filas.`,
  );
}

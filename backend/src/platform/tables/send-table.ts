import type { Writable } from 'node:stream';
import type { Response } from 'express';
import { errorCode } from '#platform/startup-error';
import { inTurns } from '#platform/workers/in-turns';
import type { TableContent } from './table-columns.js';
import { writeCsv } from './write-csv.js';
import { writeXlsx } from './write-xlsx.js';

export type { TableColumn, TableContent } from './table-columns.js';

const TABLE_WRITERS = { csv: writeCsv, xlsx: writeXlsx };
export type TableFormat = keyof typeof TABLE_WRITERS;
export const TABLE_FORMATS = Object.keys(TABLE_WRITERS);

export function writeTable<Row>(
  format: TableFormat,
  table: TableContent<Row>,
  output: Writable,
): Promise<void> {
  return TABLE_WRITERS[format]({ ...table, rows: inTurns(table.rows) }, output);
}

/** Streams a table as a download. If `rows` fails, the connection is cut: no file looks whole. */
export async function sendTable<Row>(
  response: Response,
  format: TableFormat | undefined,
  table: TableContent<Row>,
): Promise<void> {
  const extension = format ?? 'csv';
  const name = [table.name, ...(table.about ?? [])].join(' - ');
  response.attachment(`${name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')}.${extension}`);
  try {
    await writeTable(extension, table, response);
  } catch (error) {
    // The user cancelled the download.
    if (errorCode(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

import type { Response } from 'express';
import { OneOf } from '../http/input.decorators.js';
import { errorCode } from '../startup-error.js';
import type { TableContent } from './table-columns.js';
import { writeCsv } from './write-csv.js';
import { writeXlsx } from './write-xlsx.js';

export type { TableColumn, TableContent } from './table-columns.js';

const WRITERS = { csv: writeCsv, xlsx: writeXlsx };
export type TableFormat = keyof typeof WRITERS;

/** The optional `format` of an export's query. */
export function ExportFormat(): PropertyDecorator {
  return OneOf('Formato', Object.keys(WRITERS), { optional: true, enumName: 'TableFormat' });
}

/** Streams a table as a download. If `rows` fails, the connection is cut: no file looks whole. */
export async function sendTable<Row>(
  response: Response,
  format: TableFormat | undefined,
  table: TableContent<Row>,
): Promise<void> {
  const extension = format ?? 'csv';
  response.attachment(`${table.name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')}.${extension}`);
  try {
    await WRITERS[extension](table, response);
  } catch (error) {
    // The user cancelled the download.
    if (errorCode(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

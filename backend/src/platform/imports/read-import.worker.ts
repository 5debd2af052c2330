import {
  readMappedTable,
  type ColumnSpec,
  type TableChoice,
} from '#platform/tables/column-mapping';
import { packTable, type PackedTable } from './packed-table.js';

export interface ImportFile {
  bytes: Buffer;
  columns: readonly ColumnSpec<string>[];
  choice: TableChoice;
}

export default async function readImport({
  bytes,
  columns,
  choice,
}: ImportFile): Promise<PackedTable> {
  return packTable(await readMappedTable(bytes, columns, choice));
}

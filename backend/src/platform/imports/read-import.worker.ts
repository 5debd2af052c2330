import { readMappedTable, type ColumnSpec, type TableChoice } from '../tables/column-mapping.js';
import { packTable, type PackedTable } from './packed-table.js';

export interface ImportFile {
  bytes: Uint8Array;
  columns: readonly ColumnSpec<string>[];
  choice: TableChoice;
}

export default async function readImport({
  bytes,
  columns,
  choice,
}: ImportFile): Promise<PackedTable> {
  return packTable(await readMappedTable(Buffer.from(bytes), columns, choice));
}

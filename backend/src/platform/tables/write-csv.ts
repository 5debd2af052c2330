import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { cellValue, type CellValue } from './cell-values.js';
import { guardFormula } from './formula-guard.js';
import type { TableContent } from './table-columns.js';

/** As a Spanish Excel opens it with a double click: BOM, semicolons, decimal commas, day first. */
export function writeCsv<Row>(table: TableContent<Row>, output: Writable): Promise<void> {
  const csv = stringify({
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    // Commas and tabs too, for a spreadsheet that would split there and find a formula.
    quoted_match: /[\r\n,\t]/,
  });
  return pipeline(records(table), csv, output);
}

async function* records<Row>({ columns, rows }: TableContent<Row>): AsyncGenerator<string[]> {
  yield columns.map(({ header }) => guardFormula(header));
  for await (const row of rows) yield columns.map((column) => spelled(cellValue(column, row)));
}

function spelled(cell: CellValue | undefined): string {
  switch (cell?.type) {
    case undefined:
      return '';
    case 'text':
      return guardFormula(cell.value);
    case 'number':
      return String(cell.value).replace('.', ',');
    case 'money':
      return cell.value.toFixed(2).replace('.', ',');
    case 'date':
      return cell.value.toFormat('dd/MM/yyyy');
    case 'instant':
      return cell.value.toFormat('dd/MM/yyyy HH:mm:ss');
  }
}

// Copying 100,000 objects out of a worker would hold the main thread for half a second. So the rows
// travel as JSON, and are parsed a few at a time.
import { batchesOf } from '#platform/database/batches';
import { ApiError } from '#platform/http/api-error';
import { inMegabytes, LIMITS } from '#platform/limits';
import type { MappedRow, MappedTable } from '#platform/tables/column-mapping';

/** A workbook can repeat long texts, and so hold far more than the largest CSV. */
const MAX_BYTES = 3 * LIMITS.importBytes;

export interface PackedTable extends Omit<MappedTable<string>, 'rows'> {
  batches: Buffer[];
}

export function packTable({ rows, ...table }: MappedTable<string>): PackedTable {
  const batches: Buffer[] = [];
  let bytes = 0;
  for (const some of batchesOf(rows)) {
    const batch = Buffer.from(JSON.stringify(some));
    bytes += batch.length;
    if (bytes > MAX_BYTES) {
      const message = `Los datos del archivo superan los ${inMegabytes(MAX_BYTES)}: divídelo.`;
      throw new ApiError(413, 'too_large', message);
    }
    batches.push(batch);
  }
  return { ...table, batches };
}

export function unpackTable<Field extends string>({
  batches,
  ...table
}: PackedTable): MappedTable<Field> {
  function* rows(): Generator<MappedRow<Field>> {
    for (const batch of batches) yield* JSON.parse(batch.toString()) as MappedRow<Field>[];
  }
  return { ...(table as MappedTable<Field>), rows: { [Symbol.iterator]: rows } };
}

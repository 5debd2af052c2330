import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { BATCH, batchesOf } from '#platform/database/batches';

/**
 * Inserts the records, or updates those whose `key` is there. Unlike TypeORM's `upsert` it never
 * assigns the key, which would lock the row against every draft that is saved with that record.
 */
export async function storeRecords(
  tx: EntityManager,
  entity: EntityTarget<ObjectLiteral>,
  records: readonly ObjectLiteral[],
  key: readonly string[],
): Promise<void> {
  const { tableName, columns: all } = tx.getRepository(entity).metadata;
  const columns = all.filter(({ isGenerated }) => !isGenerated);
  const names = (isWanted: (field: string) => boolean, prefix = ''): string =>
    columns
      .filter(({ propertyName }) => isWanted(propertyName))
      .map(({ databaseName }) => `${prefix}"${databaseName}"`)
      .join(', ');
  const isKey = (field: string): boolean => key.includes(field);
  const isValue = (field: string): boolean => !isKey(field);
  const sql = `INSERT INTO ${tableName} (${names(Boolean)})
    SELECT ${names(Boolean)} FROM json_populate_recordset(NULL::${tableName}, $1)
    ON CONFLICT (${names(isKey)}) DO UPDATE SET (${names(isValue)}) = ROW(${names(isValue, 'excluded.')})`;

  const rowOf = (record: ObjectLiteral): object =>
    Object.fromEntries(
      columns.map((column) => [column.databaseName, record[column.propertyName] ?? column.default]),
    );

  // Other connections keep plans that were made for a small table, and would read all of it at each
  // save. Analysing it has them plan again, and must be done outside the transaction to reach them.
  const analyse = `ANALYZE (SKIP_LOCKED) ${tableName}`;
  let [stored, analyseAt] = [0, BATCH];
  for (const batch of batchesOf(records)) {
    await tx.query(sql, [JSON.stringify(batch.map(rowOf))]);
    stored += batch.length;
    if (stored < analyseAt) continue;
    await tx.dataSource.query(analyse);
    analyseAt *= 4;
  }
  // Only the transaction can count its own rows.
  if (stored >= BATCH) await tx.query(analyse);
}

import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import type { Actor } from '../platform/access/actor.js';
import { readInBatches } from '../platform/database/in-batches.js';
import { lockExclusive } from '../platform/database/locks.js';
import type { ImportChangeDto, ImportResultDto } from '../platform/imports/import.dto.js';
import { LeftOut, readRows, RowFault } from '../platform/imports/read-rows.js';
import type { ImportRequest } from '../platform/imports/receive-import.js';
import { type ImportPlan, runImport } from '../platform/imports/run-import.js';
import { chosenColumns } from '../platform/tables/column-choice.js';
import type { MappedRow } from '../platform/tables/column-mapping.js';
import type { TableContent } from '../platform/tables/table-columns.js';
import { inTurns } from '../platform/workers/in-turns.js';
import { changesTo, isEmpty } from './record-changes.js';
import { exportColumns, type FieldOf, type RecordTable } from './record-table.js';
import type { MasterRecord } from './record-types.js';
import { storeRecords } from './store-records.js';

/** Imports and exports the records that have a code. An import never deletes. */
@Injectable()
export class RecordTransfer {
  constructor(
    private readonly database: DataSource,
    private readonly audit: AuditService,
  ) {}

  import<Stored extends MasterRecord>(
    actor: Actor,
    table: RecordTable<Stored>,
    request: ImportRequest,
  ): Promise<ImportResultDto> {
    return runImport(
      this.database,
      { columns: table.columns, plan: (tx, rows) => this.plan(tx, actor, table, rows) },
      request,
    );
  }

  export<Stored extends MasterRecord>(
    table: RecordTable<Stored>,
    columns?: string,
    query: SelectQueryBuilder<Stored> = this.database.createQueryBuilder(
      table.type.entity,
      'record',
    ),
  ): TableContent<Stored> {
    for (const field of table.key) query.addOrderBy(`${query.alias}.${field}`);
    return {
      name: table.name,
      columns: chosenColumns(exportColumns(table), columns),
      rows: readInBatches(this.database.manager, query),
    };
  }

  private async plan<Stored extends MasterRecord>(
    tx: EntityManager,
    actor: Actor,
    table: RecordTable<Stored>,
    rows: MappedRow<FieldOf<Stored>>[],
  ): Promise<ImportPlan> {
    const { type, identify, read, newRecords } = table;
    await lockExclusive(tx, 'masterRecords');
    const stored = new Map<string, Stored>();
    const alike = new Map<string, Stored>();
    for await (const record of readInBatches(tx, tx.createQueryBuilder(type.entity, 'record'))) {
      stored.set(identify(record), record);
      if (newRecords) alike.set(newRecords.likeness(record), record);
    }
    const { items, errors, leftOut } = await readRows(rows, {
      ...table,
      read: (values) => {
        const item = read(values);
        if (item instanceof RowFault || item instanceof LeftOut || stored.has(identify(item)))
          return item;
        return newRecords?.refuse(item, alike.get(newRecords.likeness(item))) ?? item;
      },
    });

    const records: Stored[] = [];
    const changes: ImportChangeDto[] = [];
    for await (const { row, item } of inTurns(items)) {
      const before = stored.get(identify(item));
      if (before && isEmpty(changesTo(before, item))) continue;
      const record = { ...before, ...item } as Stored;
      const summary = type.describe(record) + (record.isActive === false ? ' · de baja' : '');
      records.push(record);
      changes.push({ row, isNew: !before, summary });
    }
    return {
      errors,
      leftOut,
      changes,
      unchanged: items.length - changes.length,
      apply: async (entry) => {
        await storeRecords(tx, type.entity, records, table.key);
        await this.audit.record(tx, actor, table.importAction, entry);
      },
    };
  }
}

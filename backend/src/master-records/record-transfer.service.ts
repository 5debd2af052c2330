import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import type { Actor } from '../platform/access/actor.js';
import { lockExclusive } from '../platform/database/locks.js';
import { upsertAll } from '../platform/database/upsert-all.js';
import type { ImportResultDto } from '../platform/imports/import.dto.js';
import { readRows, RowFault } from '../platform/imports/read-rows.js';
import type { ImportRequest } from '../platform/imports/receive-import.js';
import { type ImportPlan, runImport } from '../platform/imports/run-import.js';
import { chosenColumns } from '../platform/tables/column-choice.js';
import type { MappedRow } from '../platform/tables/column-mapping.js';
import type { TableContent } from '../platform/tables/table-columns.js';
import { changesTo, isEmpty } from './record-changes.js';
import { exportColumns, type FieldOf, type RecordTable } from './record-table.js';
import type { MasterRecord } from './record-types.js';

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

  async export<Stored extends MasterRecord>(
    table: RecordTable<Stored>,
    columns?: string,
    query: SelectQueryBuilder<Stored> = this.database.createQueryBuilder(
      table.type.entity,
      'record',
    ),
  ): Promise<TableContent<Stored>> {
    for (const field of table.key) query.addOrderBy(`${query.alias}.${field}`);
    return {
      name: table.name,
      columns: chosenColumns(exportColumns(table), columns),
      rows: await query.getMany(),
    };
  }

  private async plan<Stored extends MasterRecord>(
    tx: EntityManager,
    actor: Actor,
    table: RecordTable<Stored>,
    rows: MappedRow<FieldOf<Stored>>[],
  ): Promise<ImportPlan> {
    const { type, identify, read } = table;
    await lockExclusive(tx, 'masterRecords');
    const records = await tx.find(type.entity);
    const stored = new Map(records.map((record) => [identify(record), record]));
    const refuseNew = table.refuseNew?.(records);
    const { items, errors } = readRows(rows, {
      ...table,
      read: (values) => {
        const item = read(values);
        if (item instanceof RowFault || stored.has(identify(item))) return item;
        return refuseNew?.(item) ?? item;
      },
    });

    const changed = items.flatMap(({ row, item }) => {
      const before = stored.get(identify(item));
      if (before && isEmpty(changesTo(before, item))) return [];
      return {
        row,
        isNew: !before,
        record: { ...before, ...item, id: undefined } as Omit<Stored, 'id'>,
      };
    });
    return {
      errors,
      unchanged: items.length - changed.length,
      changes: changed.map(({ row, isNew, record }) => ({
        row,
        isNew,
        summary: type.describe(record as Stored) + (record.isActive === false ? ' · de baja' : ''),
      })),
      apply: async (entry) => {
        await upsertAll(
          tx,
          type.entity,
          changed.map(({ record }) => record),
          table.key,
        );
        await this.audit.record(tx, actor, table.importAction, entry);
      },
    };
  }
}

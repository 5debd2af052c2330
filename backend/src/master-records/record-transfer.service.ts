import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { Actor } from '#platform/access/actor';
import { readInBatches } from '#platform/database/batches';
import { lockExclusive } from '#platform/database/locks';
import { ImportOptionsDto, type ImportResultDto } from '#platform/imports/import.dto';
import { readRows } from '#platform/imports/read-rows';
import { type ImportRequest, receiveImport } from '#platform/imports/receive-import';
import { type ImportPlan, runImport } from '#platform/imports/run-import';
import { Tally } from '#platform/imports/tally';
import { chosenColumns } from '#platform/tables/column-choice';
import type { MappedRow } from '#platform/tables/column-mapping';
import type { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { sendTable } from '#platform/tables/send-table';
import { inTurns } from '#platform/workers/in-turns';
import { changesTo, isEmpty } from './record-changes.js';
import {
  type CodedRecord,
  exportColumns,
  type FieldOf,
  type RecordTable,
  type RowOf,
} from './record-table.js';
import { storeRecords } from './store-records.js';

/** Imports and exports the records that have a code. An import never deletes. */
@Injectable()
export class RecordTransfer {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  import<Stored extends CodedRecord, Extra extends string>(
    actor: Actor,
    table: RecordTable<Stored, Extra>,
    request: ImportRequest,
  ): Promise<ImportResultDto> {
    return runImport(
      this.db,
      { columns: table.columns, plan: (tx, rows) => this.plan(tx, actor, table, rows) },
      request,
    );
  }

  async receive<Stored extends CodedRecord, Extra extends string>(
    actor: Actor,
    table: RecordTable<Stored, Extra>,
    request: Request,
  ): Promise<ImportResultDto> {
    return this.import(actor, table, await receiveImport(request, ImportOptionsDto));
  }

  export<Stored extends CodedRecord, Extra extends string>(
    response: Response,
    table: RecordTable<Stored, Extra>,
    { format, columns }: ExportOptionsDto,
    query: SelectQueryBuilder<Stored> = this.db.createQueryBuilder(table.type.entity, 'record'),
  ): Promise<void> {
    for (const field of table.key) query.addOrderBy(`${query.alias}.${field}`);
    return sendTable(response, format, {
      name: table.name,
      columns: chosenColumns(exportColumns(table), columns),
      rows: readInBatches(this.db, query),
    });
  }

  private async plan<Stored extends CodedRecord, Extra extends string>(
    tx: EntityManager,
    actor: Actor,
    table: RecordTable<Stored, Extra>,
    rows: Iterable<MappedRow<FieldOf<Stored> | Extra>>,
  ): Promise<ImportPlan> {
    const { type, identify, newRecords } = table;
    await lockExclusive(tx, 'masterRecords');
    const { items, errors, leftOut } = await readRows(rows, table);

    // The stored records go by once and are not kept: there may be as many as there are rows.
    const unchanged = new Set<RowOf<Stored>>();
    const changed = new Set<RowOf<Stored>>();
    const codesByLikeness = new Map<string, string>();
    for await (const record of readInBatches(tx, tx.createQueryBuilder(type.entity, 'record'))) {
      if (newRecords) codesByLikeness.set(newRecords.likeness(record), record.code);
      const item = items.get(identify(record))?.item;
      if (!item) continue;
      if (isEmpty(changesTo(record, item))) unchanged.add(item);
      else changed.add(Object.assign(item, { ...record, ...item }));
    }

    const tally = new Tally();
    const records: RowOf<Stored>[] = [];
    tally.unchanged = unchanged.size;
    for await (const { row, item } of inTurns(items.values())) {
      if (unchanged.has(item)) continue;
      const isNew = !changed.has(item);
      const fault =
        isNew && newRecords?.refuse(item, codesByLikeness.get(newRecords.likeness(item)));
      if (fault) {
        errors.push({ row, message: fault.message });
        continue;
      }
      records.push(item);
      const note = item.isActive === false ? ' · de baja' : '';
      tally.add(row, isNew, () => type.describe(item as Stored) + note);
    }
    return {
      errors: errors.sort((a, b) => a.row - b.row),
      leftOut,
      tally,
      apply: async (entry) => {
        await storeRecords(tx, type.entity, records, table.key);
        await this.audit.record(tx, actor, table.importAction, entry);
      },
    };
  }
}

import { Injectable } from '@nestjs/common';
import { EntityManager, type EntityTarget } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { idsInUse } from '#model/master-records/record-usage';
import type { Actor } from '#platform/access/actor';
import { lockExclusive } from '#platform/database/locks';
import { brokenConstraint } from '#platform/database/queries';
import { ApiError, found } from '#platform/http/api-error';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { changesTo, isEmpty } from './record-changes.js';
import { recordStamp } from './record-stamps.js';
import type { MasterRecord, RecordType } from './record-types.js';
import type { RemovalDto, SavedRecordDto } from './record.dto.js';

type Values<Stored> = Partial<Omit<Stored, 'id'>>;

/** Creates, changes and removes any kind of master record, with its audit entry. */
@Injectable()
export class RecordEditor {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  /** Changes to master records take turns, imports included. The other methods run inside it. */
  locked<Result>(work: (tx: EntityManager) => Promise<Result>): Promise<Result> {
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'masterRecords');
      return work(tx);
    });
  }

  async create<Stored extends MasterRecord>(
    tx: EntityManager,
    actor: Actor,
    type: RecordType<Stored>,
    values: Values<NoInfer<Stored>>,
  ): Promise<SavedRecordDto> {
    const record = await tx.save(type.entity, { ...values } as Stored).catch(explainTaken(type));
    await this.audit.record(tx, actor, `${type.kind}.create`, {
      subjectId: record.id,
      note: type.describe(record),
      details: { after: values },
    });
    return { id: record.id };
  }

  /** Returns what really changed. */
  async update<Stored extends MasterRecord>(
    tx: EntityManager,
    actor: Actor,
    type: RecordType<Stored>,
    id: number,
    values: Values<NoInfer<Stored>>,
    seen?: Seen,
  ): Promise<Values<Stored>> {
    const before = await load(tx, type, id, 'for_no_key_update');
    requireSeen(seen, recordStamp(before), 'El registro');
    const changes = changesTo(before, values);
    if (isEmpty(changes)) return changes;
    await tx.update<MasterRecord>(type.entity, id, changes).catch(explainTaken(type));

    const after = { ...before, ...changes };
    const subject = { subjectId: id, note: type.describe(after), details: { before, after } };
    if (Object.keys(changes).some((field) => field !== 'isActive')) {
      await this.audit.record(tx, actor, `${type.kind}.update`, subject);
    }
    if (after.isActive !== before.isActive) {
      await this.audit.record(
        tx,
        actor,
        `${type.kind}.${after.isActive ? 'reactivate' : 'deactivate'}`,
        subject,
      );
    }
    return changes;
  }

  async remove<Stored extends MasterRecord>(
    tx: EntityManager,
    actor: Actor,
    type: RecordType<Stored>,
    id: number,
    seen?: Seen,
  ): Promise<RemovalDto> {
    // This waits for whoever is choosing the record, and so sees their choice.
    const before = await load(tx, type, id, 'pessimistic_write');
    requireSeen(seen, recordStamp(before), 'El registro');
    if ((await idsInUse(tx, type.kind, [id])).has(id)) {
      await this.update(tx, actor, type, id, { isActive: false } as Values<Stored>);
      return { outcome: 'deactivated' };
    }
    await tx.delete(type.entity, id);
    await this.audit.record(tx, actor, `${type.kind}.delete`, {
      subjectId: id,
      note: type.describe(before),
      details: { before },
    });
    return { outcome: 'deleted' };
  }
}

async function load<Stored extends MasterRecord>(
  tx: EntityManager,
  { entity, noun }: RecordType<Stored>,
  id: number,
  mode: 'for_no_key_update' | 'pessimistic_write',
): Promise<Stored> {
  const record = await tx.findOne(entity as EntityTarget<MasterRecord>, {
    where: { id },
    lock: { mode },
  });
  return found(record, noun) as Stored;
}

export function taken({ field, message }: { field: string; message: string }): ApiError {
  return new ApiError(409, `${field}_taken`, message, { [field]: message });
}

function explainTaken({
  unique,
}: Pick<RecordType<MasterRecord>, 'unique'>): (error: unknown) => never {
  return (error) => {
    throw brokenConstraint(error) === unique.constraint ? taken(unique) : error;
  };
}

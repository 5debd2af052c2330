import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '../../audit/audit.service.js';
import { Calendar, Holiday } from '../../model/master-records/calendar.entity.js';
import type { Actor } from '../../platform/access/actor.js';
import { DomainEvents } from '../../platform/events/domain-events.js';
import { found } from '../../platform/http/api-error.js';
import { requireSeen, type Seen } from '../../platform/saves/seen.js';
import { HolidaysChanged } from '../holidays-changed.event.js';
import { changesTo, isEmpty } from '../record-changes.js';
import { RecordEditor, taken } from '../record-editor.service.js';
import { recordStamp } from '../record-stamps.js';
import type { SavedRecordDto } from '../record.dto.js';
import type { HolidayInputDto } from './calendar.dto.js';
import { describeHoliday } from './holiday-rows.js';

@Injectable()
export class HolidaysService {
  constructor(
    private readonly editor: RecordEditor,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {}

  create(
    actor: Actor,
    calendarId: number,
    { day, name }: HolidayInputDto,
  ): Promise<SavedRecordDto> {
    return this.editor.locked(async (tx) => {
      found(await tx.findOneBy(Calendar, { id: calendarId }), 'el calendario');
      await requireFreeDay(tx, calendarId, day);
      const after = await tx.save(Holiday, { calendarId, day, name });
      await this.announce(tx, actor, 'holiday.create', after, { after });
      return { id: after.id };
    });
  }

  update(actor: Actor, id: number, { day, name }: HolidayInputDto, seen?: Seen): Promise<void> {
    return this.editor.locked(async (tx) => {
      const before = found(await tx.findOneBy(Holiday, { id }), 'el festivo');
      requireSeen(seen, recordStamp(before), 'El festivo');
      if (isEmpty(changesTo(before, { day, name }))) return;
      if (day !== before.day) await requireFreeDay(tx, before.calendarId, day);
      await tx.update(Holiday, id, { day, name });
      const after = { ...before, day, name };
      await this.announce(tx, actor, 'holiday.update', after, { before, after });
    });
  }

  remove(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.editor.locked(async (tx) => {
      const before = found(await tx.findOneBy(Holiday, { id }), 'el festivo');
      requireSeen(seen, recordStamp(before), 'El festivo');
      await tx.delete(Holiday, id);
      await this.announce(tx, actor, 'holiday.delete', before, { before });
    });
  }

  private async announce(
    tx: EntityManager,
    actor: Actor,
    action: `holiday.${'create' | 'update' | 'delete'}`,
    holiday: Holiday,
    details: object,
  ): Promise<void> {
    const { name: calendar } = await tx.findOneByOrFail(Calendar, { id: holiday.calendarId });
    const note = describeHoliday({ ...holiday, calendar });
    await this.audit.record(tx, actor, action, { subjectId: holiday.id, note, details });
    await this.events.emit(tx, new HolidaysChanged(actor));
  }
}

async function requireFreeDay(tx: EntityManager, calendarId: number, day: string): Promise<void> {
  const other = await tx.findOneBy(Holiday, { calendarId, day });
  if (other)
    throw taken({
      field: 'day',
      message: `Ese día ya es festivo en este calendario: ${other.name}.`,
    });
}

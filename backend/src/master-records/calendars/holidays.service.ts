import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { AUDIT_ACTIONS } from '#model/audit/audit-actions';
import type { HolidayEdit } from '#model/master-records/calendar-change.entity';
import { Calendar, Holiday } from '#model/master-records/calendar.entity';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { changesTo, isEmpty } from '#master-records/record-changes';
import { RecordEditor, taken } from '#master-records/record-editor.service';
import { recordStamp } from '#master-records/record-stamps';
import type { SavedRecordDto } from '#master-records/record.dto';
import { CalendarChanges, type SeenChange } from './calendar-changes.service.js';
import type { HolidayInputDto } from './calendar.dto.js';
import { describeHoliday } from './holiday-rows.js';

interface Versions {
  before?: Holiday;
  after?: Holiday;
}

@Injectable()
export class HolidaysService {
  constructor(
    private readonly editor: RecordEditor,
    private readonly audit: AuditService,
    private readonly changes: CalendarChanges,
  ) {}

  create(
    actor: Actor,
    calendarId: number,
    { day, name }: HolidayInputDto,
    seenTerms: Seen,
  ): Promise<SavedRecordDto> {
    return this.editor.locked(async (tx) => {
      found(await tx.findOneBy(Calendar, { id: calendarId }), 'el calendario');
      await requireFreeDay(tx, calendarId, day);
      const after = await tx.save(Holiday, { calendarId, day, name });
      await this.announce(tx, actor, 'holiday.create', after, { after }, seenTerms);
      return { id: after.id };
    });
  }

  update(
    actor: Actor,
    id: number,
    { day, name }: HolidayInputDto,
    { seen, seenTerms }: SeenChange,
  ): Promise<void> {
    return this.editor.locked(async (tx) => {
      const before = found(await tx.findOneBy(Holiday, { id }), 'el festivo');
      requireSeen(seen, recordStamp(before), 'El festivo');
      if (isEmpty(changesTo(before, { day, name }))) return;
      if (day !== before.day) await requireFreeDay(tx, before.calendarId, day);
      await tx.update(Holiday, id, { day, name });
      const after = { ...before, day, name };
      await this.announce(tx, actor, 'holiday.update', after, { before, after }, seenTerms);
    });
  }

  remove(actor: Actor, id: number, { seen, seenTerms }: SeenChange): Promise<void> {
    return this.editor.locked(async (tx) => {
      const before = found(await tx.findOneBy(Holiday, { id }), 'el festivo');
      requireSeen(seen, recordStamp(before), 'El festivo');
      await tx.delete(Holiday, id);
      await this.announce(tx, actor, 'holiday.delete', before, { before }, seenTerms);
    });
  }

  private async announce(
    tx: EntityManager,
    actor: Actor,
    action: `holiday.${'create' | 'update' | 'delete'}`,
    holiday: Holiday,
    details: Versions,
    seenTerms: Seen,
  ): Promise<void> {
    const { name: calendar } = await tx.findOneByOrFail(Calendar, { id: holiday.calendarId });
    const note = describeHoliday({ ...holiday, calendar });
    await this.audit.record(tx, actor, action, { subjectId: holiday.id, note, details });
    const summary = `${AUDIT_ACTIONS[action]}: ${note}`;
    const edits = { holidays: editsOf(holiday, details) };
    await this.changes.conclude(tx, actor, { summary, edits, seenTerms });
  }
}

/** A holiday that moves is one day that stops being a holiday, and another that becomes one. */
function editsOf({ calendarId }: Holiday, { before, after }: Versions): HolidayEdit[] {
  const days = new Set([before?.day ?? [], after?.day ?? []].flat());
  return [...days].map((day) => ({
    calendarId,
    day,
    before: before?.day === day ? before.name : null,
    after: after?.day === day ? after.name : null,
  }));
}

async function requireFreeDay(tx: EntityManager, calendarId: number, day: string): Promise<void> {
  const other = await tx.findOneBy(Holiday, { calendarId, day });
  if (other)
    throw taken({
      field: 'day',
      message: `Ese día ya es festivo en este calendario: ${other.name}.`,
    });
}

import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { RecordEditor, taken } from '#master-records/record-editor.service';
import { calendarStamp, recordStamp } from '#master-records/record-stamps';
import { CALENDARS } from '#master-records/record-types';
import type { RemovalDto, SavedRecordDto } from '#master-records/record.dto';
import { Calendar, Holiday } from '#model/master-records/calendar.entity';
import { withUsage } from '#model/master-records/record-usage';
import type { Actor } from '#platform/access/actor';
import { yearOf } from '#platform/clock/days';
import { readInBatches } from '#platform/database/batches';
import { found, invalidFields } from '#platform/http/api-error';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { looseKey } from '#platform/tables/column-mapping';
import { inTurns } from '#platform/workers/in-turns';
import { CalendarChanges, type SeenChange } from './calendar-changes.service.js';
import { ancestorsOf, inTreeOrder, parentFault } from './calendar-tree.js';
import type { CalendarDto, CalendarInputDto, ManagedCalendarDto } from './calendar.dto.js';

@Injectable()
export class CalendarsService {
  constructor(
    private readonly db: EntityManager,
    private readonly editor: RecordEditor,
    private readonly changes: CalendarChanges,
  ) {}

  async active(): Promise<CalendarDto[]> {
    return (await this.tree())
      .filter(({ isActive }) => isActive)
      .map(({ id, name, parentId, holidays, loadedYears }) => ({
        id,
        name,
        parentId,
        holidays: holidays.map((holiday) => ({
          id: holiday.id,
          day: holiday.day,
          name: holiday.name,
        })),
        loadedYears,
      }));
  }

  async all(): Promise<ManagedCalendarDto[]> {
    return withUsage(this.db, 'calendar', await this.tree());
  }

  create(actor: Actor, input: CalendarInputDto): Promise<SavedRecordDto> {
    return this.editor.locked(async (tx) => {
      await requireFits(tx, undefined, input);
      return this.editor.create(tx, actor, CALENDARS, input);
    });
  }

  update(
    actor: Actor,
    id: number,
    input: CalendarInputDto,
    { seen, seenTerms }: SeenChange,
  ): Promise<void> {
    return this.editor.locked(async (tx) => {
      const { parentId: before } = await requireCalendarSeen(tx, id, seen);
      await requireFits(tx, id, input);
      const { parentId: after } = await this.editor.update(tx, actor, CALENDARS, id, input);
      if (after === undefined) return;
      const parent = after && (await tx.findOneByOrFail(Calendar, { id: after }));
      await this.changes.conclude(tx, actor, {
        summary: `${input.name} pasa a ${parent ? `depender de ${parent.name}` : 'ser independiente'}`,
        edits: { parent: { calendarId: id, before, after } },
        seenTerms,
      });
    });
  }

  /** Its holidays go with it. No term moves, since a calendar that a call depends on is only deactivated. */
  remove(actor: Actor, id: number, seen?: Seen): Promise<RemovalDto> {
    return this.editor.locked(async (tx) => {
      await requireCalendarSeen(tx, id, seen);
      return this.editor.remove(tx, actor, CALENDARS, id);
    });
  }

  private async tree(): Promise<Omit<ManagedCalendarDto, 'inUse'>[]> {
    const calendars = await this.db.find(Calendar, { order: { name: 'ASC' } });
    const holidays = new Map<number, Holiday[]>(calendars.map(({ id }) => [id, []]));
    const byDay = this.db.createQueryBuilder(Holiday, 'holiday').orderBy('holiday.day');
    for await (const holiday of readInBatches(this.db, byDay))
      holidays.get(holiday.calendarId)?.push(holiday);
    const tree: Omit<ManagedCalendarDto, 'inUse'>[] = [];
    for await (const calendar of inTurns(inTreeOrder(calendars))) {
      const { id, name, parentId, isActive } = calendar;
      const own = holidays.get(id) ?? [];
      const ancestorIds = ancestorsOf(calendars, id);
      const regional = holidays.get(ancestorIds.at(-1) ?? id) ?? [];
      const loadedYears = [...new Set(regional.map(({ day }) => yearOf(day)))];
      tree.push({
        id,
        name,
        parentId,
        isActive,
        ancestorIds,
        loadedYears,
        holidays: own.map((holiday) => ({
          id: holiday.id,
          day: holiday.day,
          name: holiday.name,
          stamp: recordStamp(holiday),
        })),
        stamp: calendarStamp(calendar, own),
      });
    }
    return tree;
  }
}

async function requireCalendarSeen(tx: EntityManager, id: number, seen: Seen): Promise<Calendar> {
  const calendar = found(await tx.findOneBy(Calendar, { id }), CALENDARS.noun);
  const holidays = await tx.findBy(Holiday, { calendarId: id });
  requireSeen(seen, calendarStamp(calendar, holidays), 'El calendario');
  return calendar;
}

async function requireFits(
  tx: EntityManager,
  id: number | undefined,
  { name, parentId }: CalendarInputDto,
): Promise<void> {
  const calendars = await tx.find(Calendar);
  // An import finds a calendar by its name, whatever its case or accents.
  if (calendars.some((other) => other.id !== id && looseKey(other.name) === looseKey(name)))
    throw taken(CALENDARS.unique);
  const fault = parentId && parentFault(calendars, id, parentId);
  if (fault) throw invalidFields({ parentId: fault });
}

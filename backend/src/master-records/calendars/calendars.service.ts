import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Calendar, Holiday } from '../../model/master-records/calendar.entity.js';
import { withUsage } from '../../model/master-records/record-usage.js';
import type { Actor } from '../../platform/access/actor.js';
import { yearOf } from '../../platform/clock/days.js';
import { DomainEvents } from '../../platform/events/domain-events.js';
import { found, invalidFields } from '../../platform/http/api-error.js';
import { requireSeen, type Seen } from '../../platform/saves/seen.js';
import { looseKey } from '../../platform/tables/column-mapping.js';
import { HolidaysChanged } from '../holidays-changed.event.js';
import { RecordEditor, taken } from '../record-editor.service.js';
import { calendarStamp, recordStamp } from '../record-stamps.js';
import { CALENDARS } from '../record-types.js';
import type { RemovalDto, SavedRecordDto } from '../record.dto.js';
import { ancestorsOf, inTreeOrder, parentFault } from './calendar-tree.js';
import type { CalendarDto, CalendarInputDto, ManagedCalendarDto } from './calendar.dto.js';

@Injectable()
export class CalendarsService {
  constructor(
    private readonly database: DataSource,
    private readonly editor: RecordEditor,
    private readonly events: DomainEvents,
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
    return withUsage(this.database.manager, 'calendar', await this.tree());
  }

  create(actor: Actor, input: CalendarInputDto): Promise<SavedRecordDto> {
    return this.editor.locked(async (tx) => {
      await requireFits(tx, undefined, input);
      return this.editor.create(tx, actor, CALENDARS, input);
    });
  }

  update(actor: Actor, id: number, input: CalendarInputDto, seen?: Seen): Promise<void> {
    return this.editor.locked(async (tx) => {
      await requireCalendarSeen(tx, id, seen);
      await requireFits(tx, id, input);
      const changes = await this.editor.update(tx, actor, CALENDARS, id, input);
      if ('parentId' in changes) await this.events.emit(tx, new HolidaysChanged(actor));
    });
  }

  /** Its holidays go with it. */
  remove(actor: Actor, id: number, seen?: Seen): Promise<RemovalDto> {
    return this.editor.locked(async (tx) => {
      await requireCalendarSeen(tx, id, seen);
      const removal = await this.editor.remove(tx, actor, CALENDARS, id);
      if (removal.outcome === 'deleted') await this.events.emit(tx, new HolidaysChanged(actor));
      return removal;
    });
  }

  private async tree(): Promise<Omit<ManagedCalendarDto, 'inUse'>[]> {
    const db = this.database.manager;
    const calendars = await db.find(Calendar, { order: { name: 'ASC' } });
    const holidays = new Map<number, Holiday[]>(calendars.map(({ id }) => [id, []]));
    for (const holiday of await db.find(Holiday, { order: { day: 'ASC' } })) {
      holidays.get(holiday.calendarId)?.push(holiday);
    }
    return inTreeOrder(calendars).map((calendar) => {
      const { id, name, parentId, isActive } = calendar;
      const own = holidays.get(id) ?? [];
      const ancestorIds = ancestorsOf(calendars, id);
      const regional = holidays.get(ancestorIds.at(-1) ?? id) ?? [];
      const loadedYears = [...new Set(regional.map(({ day }) => yearOf(day)))];
      return {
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
      };
    });
  }
}

async function requireCalendarSeen(tx: EntityManager, id: number, seen: Seen): Promise<void> {
  const calendar = found(await tx.findOneBy(Calendar, { id }), CALENDARS.noun);
  const holidays = await tx.findBy(Holiday, { calendarId: id });
  requireSeen(seen, calendarStamp(calendar, holidays), 'El calendario');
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

import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, LessThan, MoreThan, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { type CalendarBook, loadCalendars } from '#deadlines/calendars';
import { isSameTerm, takenBack } from '#deadlines/notified-term';
import { RecordEditor } from '#master-records/record-editor.service';
import { CALENDARS } from '#master-records/record-types';
import {
  CalendarChange,
  type CalendarEdits,
  type EarlierTerm,
} from '#model/master-records/calendar-change.entity';
import { Calendar, Holiday } from '#model/master-records/calendar.entity';
import { idsInUse } from '#model/master-records/record-usage';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { conflict, found } from '#platform/http/api-error';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { type TermMove, TermMover, type TermRule } from '#work/term-mover.service';
import type { UndoPreviewDto } from './calendar-change.dto.js';
import { CalendarChanges } from './calendar-changes.service.js';
import { type Reversal, reversalOf } from './reversal.js';
import { storeHolidays } from './stored-holidays.js';

/** Undoes a change of calendar that was made in error, and takes back the days that it gave. */
@Injectable()
export class CalendarUndo {
  constructor(
    private readonly db: EntityManager,
    private readonly changes: CalendarChanges,
    private readonly mover: TermMover,
    private readonly editor: RecordEditor,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async preview(actor: Actor, id: number): Promise<UndoPreviewDto> {
    const { change, reversal, earlier } = await this.load(this.db, id);
    const rule = this.rule(actor, earlier, await loadCalendars(this.db, reversal.edits));
    return this.describe(change, reversal, await this.mover.foresee(this.db, rule));
  }

  undo(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.editor.locked(async (tx) => {
      const { change, reversal, earlier } = await this.load(tx, id);
      await this.write(tx, actor, reversal.edits);
      const rule = this.rule(actor, earlier, await loadCalendars(tx));
      const moves = await this.changes.move(tx, actor, rule);
      const { stamp, keptTerms } = this.describe(change, reversal, moves);
      requireSeen(seen, stamp, 'Lo que hay que deshacer');
      const { holidays = [], parent, addedCalendarIds = [] } = reversal.edits;
      if (!parent && holidays.length + addedCalendarIds.length + moves.length === 0)
        throw conflict(
          'nothing_to_undo',
          'Todo lo que hizo este cambio se ha vuelto a cambiar después: deshaz antes el cambio posterior.',
        );
      await tx.update(CalendarChange, id, { undoneAt: actor.at });
      await this.audit.record(tx, actor, 'calendar.undo', {
        note: change.summary,
        details: { changeId: id, movedTerms: moves.length, keptTerms },
      });
    });
  }

  private async load(
    db: EntityManager,
    id: number,
  ): Promise<{ change: CalendarChange; reversal: Reversal; earlier: Map<string, EarlierTerm> }> {
    const change = found(await db.findOneBy(CalendarChange, { id }), 'el cambio');
    if (change.undoneAt) throw conflict('already_undone', 'Este cambio ya se ha deshecho.');
    const later = await db.find(CalendarChange, {
      select: { id: true, edits: true },
      where: { id: MoreThan(id), undoneAt: IsNull() },
    });
    const laterEdits = later.map(({ edits }) => edits);
    return {
      change,
      reversal: reversalOf(change.edits, laterEdits, await db.find(Calendar)),
      earlier: await beforeMistakes(db, change),
    };
  }

  private async write(tx: EntityManager, actor: Actor, edits: CalendarEdits): Promise<void> {
    const { holidays = [], parent, addedCalendarIds = [] } = edits;
    await storeHolidays(tx, holidays);
    if (parent)
      await this.editor.update(tx, actor, CALENDARS, parent.calendarId, { parentId: parent.after });
    for (const id of addedCalendarIds.toReversed()) {
      const isWanted =
        (await idsInUse(tx, 'calendar', [id])).has(id) ||
        (await tx.existsBy(Holiday, { calendarId: id }));
      if (!isWanted) await this.editor.remove(tx, actor, CALENDARS, id);
    }
  }

  /** A holiday that comes back can also lengthen terms, as any new one does. */
  private rule(
    actor: Actor,
    earlier: Map<string, EarlierTerm>,
    calendarOf: CalendarBook,
  ): TermRule {
    const recount = this.mover.recounting(calendarOf);
    const [today, zone] = [this.clock.dayOf(actor.at), this.clock.zone];
    return (term) => {
      const before = term.answeredAt ? undefined : earlier.get(term.key);
      const calendar = calendarOf(term.project.convocatoria.calendarId);
      const moved = before && takenBack(term, before, { calendar, today, zone });
      if (!moved) return recount(term);
      const notified = spelledDay(this.clock.dayOf(term.deadline));
      const reason = `Se había ampliado hasta el ${notified} por un error en el calendario de festivos, que ya está corregido.`;
      return { ...moved, reason };
    };
  }

  private describe(
    { movedTerms }: CalendarChange,
    { steps }: Reversal,
    moves: TermMove[],
  ): UndoPreviewDto {
    const terms = this.changes.describe(moves);
    const shortened = moves.filter(({ term, deadline }) => deadline < term.deadline);
    const keptTerms = movedTerms.length - shortened.length;
    return { steps, terms, keptTerms, stamp: stampOf([steps, terms.stamp]) };
  }
}

/** How each term stood before the change, less the days of older mistakes that have been undone since. */
async function beforeMistakes(
  db: EntityManager,
  { id, movedTerms }: CalendarChange,
): Promise<Map<string, EarlierTerm>> {
  const terms = new Map(movedTerms.map((term) => [term.key, term]));
  const undone = await db.find(CalendarChange, {
    select: { id: true, movedTerms: true },
    where: { id: LessThan(id), undoneAt: Not(IsNull()) },
  });
  for (const older of undone.flatMap((change) => change.movedTerms)) {
    const term = terms.get(older.key);
    if (term && older.lastDay < term.lastDay && isSameTerm(older, term))
      terms.set(older.key, older);
  }
  return terms;
}

import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { loadCalendars } from '#deadlines/calendars';
import { CALENDARS } from '#master-records/record-types';
import { CalendarChange, type CalendarEdits } from '#model/master-records/calendar-change.entity';
import { Calendar } from '#model/master-records/calendar.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { lockExclusive } from '#platform/database/locks';
import { pageOf } from '#platform/database/queries';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import type { PageQueryDto } from '#platform/http/common.dto';
import { type Seen, stampOf } from '#platform/saves/seen';
import { type TermMove, TermMover, type TermRule } from '#work/term-mover.service';
import type {
  CalendarChangePageDto,
  CalendarPreviewDto,
  TermMovesDto,
} from './calendar-change.dto.js';
import { parentFault } from './calendar-tree.js';

const LISTED_MOVES = 200;

export const NO_MOVES: TermMovesDto = { moves: [], total: 0, stamp: 'none' };

/** The stamps of what the user saw: the record, and the terms that changing it would move. */
export interface SeenChange {
  seen?: Seen;
  seenTerms?: Seen;
}

interface MadeChange {
  summary: string;
  edits: CalendarEdits;
  seenTerms: Seen;
}

/** What a change of calendar does to running terms: shown before, then done and kept on record. */
@Injectable()
export class CalendarChanges {
  constructor(
    private readonly db: EntityManager,
    private readonly mover: TermMover,
    private readonly clock: Clock,
  ) {}

  async list(page: PageQueryDto): Promise<CalendarChangePageDto> {
    const query = this.db
      .createQueryBuilder(CalendarChange, 'change')
      .select(['change.id', 'change.madeAt', 'change.summary', 'change.undoneAt'])
      .addSelect('change.movedCount')
      .orderBy('change.id', 'DESC');
    const { items, total } = await pageOf(query, page);
    return {
      items: items.map(({ id, madeAt, summary, movedCount = 0, undoneAt }) => ({
        ...{ id, madeAt, summary, undoneAt },
        movedTerms: movedCount,
      })),
      total,
    };
  }

  async preview(
    calendarId: number,
    { addedDay, removedDay, parentId }: CalendarPreviewDto,
  ): Promise<TermMovesDto> {
    const calendar = found(await this.db.findOneBy(Calendar, { id: calendarId }), CALENDARS.noun);
    const fault = parentId && parentFault(await this.db.find(Calendar), calendarId, parentId);
    if (fault) throw invalidFields({ parentId: fault });
    const after = parentId === undefined ? calendar.parentId : parentId || null;
    return this.foresee(this.db, {
      holidays: [
        ...(removedDay ? [{ calendarId, day: removedDay, before: '', after: null }] : []),
        ...(addedDay ? [{ calendarId, day: addedDay, before: null, after: '' }] : []),
      ],
      parent: { calendarId, before: calendar.parentId, after },
    });
  }

  /** Says which terms some edits would move, before they are written. */
  async foresee(db: EntityManager, edits: CalendarEdits): Promise<TermMovesDto> {
    const rule = this.mover.recounting(await loadCalendars(db, edits));
    return this.describe(await this.mover.foresee(db, rule));
  }

  /** The last step of a command that has written its edits, under the lock of master records. */
  async conclude(
    tx: EntityManager,
    actor: Actor,
    { summary, edits, seenTerms }: MadeChange,
  ): Promise<TermMovesDto> {
    const moves = await this.move(tx, actor, this.mover.recounting(await loadCalendars(tx)));
    const terms = this.describe(moves);
    if (seenTerms !== undefined && seenTerms !== terms.stamp)
      throw conflict(
        'stale_version',
        'Este cambio no mueve los mismos plazos que tenías a la vista. Revísalos antes de continuar.',
      );
    const movedTerms = moves.map(
      ({ term: { key, noticeDay, workingDays, addedDays, deadline } }) => ({
        ...{ key, noticeDay, workingDays, addedDays },
        lastDay: this.clock.dayOf(deadline),
      }),
    );
    await tx.insert(CalendarChange, { madeAt: actor.at, summary, edits, movedTerms });
    return terms;
  }

  async move(tx: EntityManager, actor: Actor, rule: TermRule): Promise<TermMove[]> {
    // A run of the job that had read the earlier calendar would count the terms on it again.
    await lockExclusive(tx, 'deadlineJob');
    return this.mover.move(tx, actor, rule);
  }

  describe(moves: readonly TermMove[]): TermMovesDto {
    if (moves.length === 0) return NO_MOVES;
    const facts = moves.map(({ term, deadline }) => `${term.key} ${+term.deadline} ${+deadline}`);
    return {
      moves: moves.slice(0, LISTED_MOVES).map(({ term, deadline }) => ({
        projectId: term.project.id,
        projectTitle: term.project.title,
        act: term.act,
        from: this.clock.dayOf(term.deadline),
        to: this.clock.dayOf(deadline),
      })),
      total: moves.length,
      stamp: stampOf(facts.sort()),
    };
  }
}

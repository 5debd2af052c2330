import { Column, Entity, VirtualColumn } from 'typeorm';
import type { Day } from '#platform/clock/days';
import { IdColumn, InstantColumn } from '#platform/database/columns';

/** A day's name as a holiday, before and after. Null is not a holiday. */
export interface HolidayEdit {
  calendarId: number;
  day: Day;
  before: string | null;
  after: string | null;
}

export interface CalendarEdits {
  holidays?: HolidayEdit[];
  parent?: { calendarId: number; before: number | null; after: number | null };
  /** The calendars that an import made, each after its parent. */
  addedCalendarIds?: number[];
}

/** A term as it stood before a change moved it. */
export interface EarlierTerm {
  key: string;
  noticeDay: Day;
  workingDays: number;
  addedDays: number;
  lastDay: Day;
}

/** What one command did to the calendars and to running terms, kept so that it can be undone. */
@Entity('calendar_change')
export class CalendarChange {
  @IdColumn() id!: number;

  @InstantColumn() madeAt!: Date;

  @Column('text') summary!: string;

  @Column('jsonb') edits!: CalendarEdits;

  @Column('jsonb') movedTerms!: EarlierTerm[];

  @VirtualColumn({
    type: 'integer',
    select: false,
    query: (change) => `jsonb_array_length(${change}.moved_terms)`,
  })
  movedCount?: number;

  @InstantColumn({ nullable: true }) undoneAt!: Date | null;
}

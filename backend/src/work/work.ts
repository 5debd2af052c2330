import type { EntityManager } from 'typeorm';
import type { CalendarBook } from '#deadlines/calendars';
import type { DeadlineDto } from '#deadlines/deadline.dto';
import type { News } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import type { Day } from '#platform/clock/days';
import type { Config } from '#platform/config/config';
import type { DigestLine } from './digest.js';
import type { TermKeeper } from './term-keeper.js';

/** One look at the procedure, at one instant. A dashboard and a run of the deadline job each take one. */
export interface Moment {
  db: EntityManager;
  config: Config;
  now: Date;
  /** The machine's own time, which the sample portal's jumps leave alone. */
  wallNow: Date;
  today: Day;
  zone: string;
  calendarOf: CalendarBook;
  /** The terms of every step. */
  terms: readonly TermKeeper[];
  /** Counts down in that calendar's working days or, given no calendar, in all days. */
  countdown(at: Date, calendarId?: number, provisional?: boolean): DeadlineDto;
}

/** One thing that somebody still has to do. */
export interface Owed {
  /** The call, project, subsanación or evaluation that it is about. */
  subjectId: number | null;
  /** The call that it belongs to. Work on the portal as a whole has none. */
  convocatoriaId: number | null;
  title: string;
  detail: string;
  deadline?: DeadlineDto | null;
}

export interface Wording {
  /** Names the kind of work, as in «Subsanación pendiente». */
  label: string;
  /** The verb on its button. */
  action: string;
  /** The page where it is done. */
  path(subjectId: number): string;
}

export interface Reminder {
  /** Names the deadline, its day and the stage, so that a deadline that moves is announced afresh. */
  key: string;
  userIds: readonly number[];
  news: News;
}

/**
 * A kind of pending work, as its step declares it. Tasks, figures, reminders, the digest, the
 * reports' stages and Gara all read these. `onProjects` makes most of them from a single query.
 */
export interface Work extends Wording {
  tasksOf(moment: Moment, actor: Actor): Promise<Owed[]>;
  /** Its tasks take a look at whole calls, so it starts first and does not hold up the other kinds. */
  isSlow?: true;
  /** The reminders that are true now. They go so many days before a deadline as `daysBefore` says. */
  reminders?(moment: Moment, daysBefore: readonly number[]): Promise<Reminder[]>;
  digest?(moment: Moment): Promise<DigestLine[]>;
  /** A term in working days brings its own reminders, digest lines and moves. */
  term?: TermKeeper;
}

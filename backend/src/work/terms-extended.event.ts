import type { CalendarBook } from '#deadlines/calendars';
import { lengthened } from '#deadlines/notified-term';
import { endOfTerm, type TermEnd } from '#deadlines/terms';
import type { Actor } from '#platform/access/actor';
import type { Day } from '#platform/clock/days';
import type { TermRule } from './term-mover.service.js';

export type MovedTerms = TermsExtended['moved'];

/**
 * After an outage, every term that was running gains some working days.
 * `TermMover` moves the projects' terms by `rule`, and a step listens for the days that its calls set.
 */
export class TermsExtended {
  /** How many of each kind have moved. */
  readonly moved = {
    calls: 0,
    lateApplicants: 0,
    subsanaciones: 0,
    evaluations: 0,
    resoluciones: 0,
  };

  constructor(
    readonly actor: Actor,
    /** When the outage began. A term that has ended since then is extended too. */
    readonly since: Date,
    readonly workingDays: number,
    readonly notice: string,
    readonly calendarOf: CalendarBook,
  ) {}

  /** A term that was answered in time needs no more days. */
  rule(zone: string): TermRule {
    return (term) => {
      const { deadline, answeredAt, project } = term;
      if (deadline < this.since || (answeredAt && answeredAt <= deadline)) return undefined;
      const calendar = this.calendarOf(project.convocatoria.calendarId);
      return { ...lengthened(term, this.workingDays, calendar, zone), reason: this.notice };
    };
  }

  after(lastDay: Day, calendarId: number): TermEnd {
    return endOfTerm(
      lastDay,
      { amount: this.workingDays, unit: 'habiles' },
      this.calendarOf(calendarId),
    );
  }
}

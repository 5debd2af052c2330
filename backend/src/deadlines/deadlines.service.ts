import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { requireCalendar } from '#model/master-records/references';
import { Clock } from '#platform/clock/clock';
import { daysBetween } from '#platform/clock/days';
import { loadCalendars } from './calendars.js';
import type { DeadlineDto, TermQueryDto } from './deadline.dto.js';
import { awaitsOpening, type NotifiedTerm } from './notified-term.js';
import { endOfTerm, workingDaysLeft, type TermEnd, type WorkingCalendar } from './terms.js';

@Injectable()
export class DeadlinesService {
  constructor(private readonly clock: Clock) {}

  async endOfTerm(db: EntityManager, query: TermQueryDto): Promise<TermEnd> {
    const { start, calendarId, holidays = [] } = query;
    await requireCalendar(db, 'calendarId', calendarId);
    const stored = calendarId === undefined ? undefined : (await loadCalendars(db))(calendarId);
    return endOfTerm(start, query, {
      holidays: new Set([...(stored?.holidays ?? []), ...holidays]),
      loadedYears: stored?.loadedYears,
    });
  }

  /** Counts down in working days when given a calendar, and in all days otherwise. */
  describe(at: Date, now: Date, calendar?: WorkingCalendar, provisional = false): DeadlineDto {
    const [today, lastDay] = [this.clock.dayOf(now), this.clock.dayOf(at)];
    const daysLeft = calendar
      ? workingDaysLeft(today, lastDay, calendar)
      : Math.max(0, daysBetween(today, lastDay));
    return { at, expired: now > at, daysLeft, inWorkingDays: Boolean(calendar), provisional };
  }

  describeTerm(term: NotifiedTerm, now: Date, calendar: WorkingCalendar): DeadlineDto {
    return {
      ...this.describe(term.deadline, now, calendar, term.deadlineIsProvisional),
      ...(awaitsOpening(term, this.clock.dayOf(now)) && { latestPossible: true }),
    };
  }
}

import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { loadCalendars } from '#deadlines/calendars';
import type { DeadlineDto } from '#deadlines/deadline.dto';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { notifiedAt, notifiedOnAccess, type NotifiedTerm } from '#deadlines/notified-term';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectTerm, type ProjectTermKind } from '#model/deadlines/project-term.entity';
import { Clock } from '#platform/clock/clock';
import { type Day, endOfDay } from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { insertBatchesOf } from '#platform/workers/insert-batches';

const DAYS_AFTER_A_PAST_DAY = 10;

/** Opens and reads the terms that are stored by project and kind, such as the one to accept an award. */
@Injectable()
export class ProjectTerms {
  constructor(
    private readonly deadlines: DeadlinesService,
    private readonly clock: Clock,
  ) {}

  async inWorkingDays(
    db: EntityManager,
    at: Date,
    workingDays: number,
    calendarId: number,
  ): Promise<NotifiedTerm> {
    return notifiedAt(at, workingDays, (await loadCalendars(db))(calendarId), this.clock.zone);
  }

  /** The term of a notice to one project, which runs from its issue or from its opening, as the call says. */
  async ofNotice(
    db: EntityManager,
    at: Date,
    workingDays: number,
    { calendarId, termsFrom }: Pick<Convocatoria, 'calendarId' | 'termsFrom'>,
  ): Promise<NotifiedTerm> {
    const notified = termsFrom === 'acceso' ? notifiedOnAccess : notifiedAt;
    return notified(at, workingDays, (await loadCalendars(db))(calendarId), this.clock.zone);
  }

  until(day: Day): NotifiedTerm {
    const deadline = endOfDay(day, this.clock.zone);
    return { noticeDay: day, workingDays: 0, addedDays: 0, deadline, deadlineIsProvisional: false };
  }

  /** Nobody is given a term that has ended: in place of a day that has passed, they get ten working days. */
  async untilOrLater(
    db: EntityManager,
    at: Date,
    day: Day | null,
    calendarId: number,
  ): Promise<NotifiedTerm> {
    return day && day >= this.clock.dayOf(at)
      ? this.until(day)
      : this.inWorkingDays(db, at, DAYS_AFTER_A_PAST_DAY, calendarId);
  }

  /** It replaces any earlier term of that kind. */
  async open(
    tx: EntityManager,
    kind: ProjectTermKind,
    projectIds: readonly number[],
    term: NotifiedTerm,
  ): Promise<void> {
    const rows = projectIds.map((projectId) => ({ fromAccess: false, ...term, projectId, kind }));
    for (const some of insertBatchesOf(rows)) await upsert(tx, ProjectTerm, some);
  }

  of(db: EntityManager, projectId: number, kind: ProjectTermKind): Promise<ProjectTerm | null> {
    return db.findOneBy(ProjectTerm, { projectId, kind });
  }

  async describer(
    db: EntityManager,
    now: Date,
  ): Promise<(term: NotifiedTerm, calendarId: number) => DeadlineDto> {
    const calendarOf = await loadCalendars(db);
    return (term, calendarId) => this.deadlines.describeTerm(term, now, calendarOf(calendarId));
  }
}

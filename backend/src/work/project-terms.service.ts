import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { type CalendarBook, loadCalendars } from '#deadlines/calendars';
import type { DeadlineDto } from '#deadlines/deadline.dto';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { type Moved, notifiedAt, type NotifiedTerm } from '#deadlines/notified-term';
import { ProjectTerm, type ProjectTermKind } from '#model/deadlines/project-term.entity';
import { owedTerms } from '#model/deadlines/project-term.scope';
import type { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { type Day, endOfDay, spelledOut } from '#platform/clock/days';
import { upsertAll } from '#platform/database/upsert-all';
import { DomainEvents } from '#platform/events/domain-events';
import { type TermIdentity, type TermKeeper, TermMover } from './term-mover.service.js';
import { TERM_WORDS, termNews } from './term-words.js';
import { TermsExtended } from './terms-extended.event.js';

/** Owners' terms to object, accept and justify: it opens them, and moves them as a subsanación's are moved. */
@Injectable()
export class ProjectTerms implements OnModuleInit, TermKeeper<ProjectTerm> {
  constructor(
    private readonly deadlines: DeadlinesService,
    private readonly mover: TermMover,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.mover.add(this);
    this.events.on(TermsExtended, async (tx, event) => {
      const moves = await this.mover.move(tx, event.actor, event.rule(this.clock.zone), this);
      event.moved.resoluciones = moves.length;
    });
  }

  async inWorkingDays(
    db: EntityManager,
    at: Date,
    workingDays: number,
    calendarId: number,
  ): Promise<NotifiedTerm> {
    return notifiedAt(at, workingDays, (await loadCalendars(db))(calendarId), this.clock.zone);
  }

  until(day: Day): NotifiedTerm {
    const deadline = endOfDay(day, this.clock.zone);
    return { noticeDay: day, workingDays: 0, addedDays: 0, deadline, deadlineIsProvisional: false };
  }

  /** It replaces any earlier term of that kind. */
  open(
    tx: EntityManager,
    kind: ProjectTermKind,
    projectIds: readonly number[],
    term: NotifiedTerm,
  ): Promise<void> {
    const rows = projectIds.map((projectId) => ({ ...term, projectId, kind }));
    return upsertAll(tx, ProjectTerm, rows, ['projectId', 'kind']);
  }

  of(db: EntityManager, projectId: number, kind: ProjectTermKind): Promise<ProjectTerm | null> {
    return db.findOneBy(ProjectTerm, { projectId, kind });
  }

  async describer(
    db: EntityManager,
    now: Date,
  ): Promise<(term: NotifiedTerm, calendarId: number) => DeadlineDto> {
    const calendarOf = await loadCalendars(db);
    return ({ deadline, deadlineIsProvisional }, calendarId) =>
      this.deadlines.describe(deadline, now, calendarOf(calendarId), deadlineIsProvisional);
  }

  async recount(tx: EntityManager, calendarOf: CalendarBook): Promise<void> {
    await this.mover.move(tx, null, this.mover.recounting(calendarOf), this);
  }

  running(db: EntityManager): SelectQueryBuilder<ProjectTerm> {
    return owedTerms(db);
  }

  identify({ projectId, kind }: ProjectTerm): TermIdentity {
    return { key: `${kind}:${projectId}`, act: TERM_WORDS[kind].act, answeredAt: null };
  }

  store(tx: EntityManager, { projectId, kind }: ProjectTerm, moved: Moved): Promise<unknown> {
    return tx.update(ProjectTerm, { projectId, kind }, moved);
  }

  announceMove(
    tx: EntityManager,
    actor: Actor | null,
    term: ProjectTerm,
    { deadline, reason }: { deadline: Date; reason: string },
  ): Promise<void> {
    return this.announce(tx, actor, { ...term, deadline }, reason, deadline > term.deadline);
  }

  /** Records a new deadline, and tells the project's authors. */
  async announce(
    tx: EntityManager,
    actor: Actor | null,
    { project, kind, deadline }: { project: Project; kind: ProjectTermKind; deadline: Date },
    reason: string,
    isLater = true,
  ): Promise<void> {
    const { act } = TERM_WORDS[kind];
    const note = `El plazo para ${act} termina el ${spelledOut(deadline, this.clock.zone)}. ${reason}`;
    const action = isLater ? 'proyecto.move-deadline' : 'proyecto.correct-deadline';
    await this.audit.record(tx, actor, action, {
      subjectId: project.id,
      projectId: project.id,
      note,
    });
    const title = `Tu plazo para ${act} ${isLater ? 'se amplía' : 'termina antes'}`;
    const news = termNews(kind, project, title, note);
    await this.notices.notify(tx, actor?.at ?? this.clock.now(), authorIdsOf(project), news);
  }
}

export function calendarIdOf({ project }: { project: Project }): number {
  return project.convocatoria.calendarId;
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '../../audit/audit.service.js';
import { type CalendarBook, loadCalendars } from '../../deadlines/calendars.js';
import type { DeadlineDto } from '../../deadlines/deadline.dto.js';
import { DeadlinesService } from '../../deadlines/deadlines.service.js';
import {
  lengthened,
  type Moved,
  type NotifiedTerm,
  notifiedAt,
  recounted,
} from '../../deadlines/notified-term.js';
import { TermsExtended } from '../../deadlines/terms-extended.event.js';
import { HolidaysChanged } from '../../master-records/holidays-changed.event.js';
import { lockProject } from '../../model/proyectos/project-case.js';
import type { Project } from '../../model/proyectos/project.entity.js';
import { authorIdsOf } from '../../model/proyectos/project.scope.js';
import { ProjectTerm, type ProjectTermKind } from '../../model/resoluciones/project-term.entity.js';
import { owedTerms } from '../../model/resoluciones/project-term.scope.js';
import { NoticesService } from '../../notifications/notices.service.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock/clock.js';
import { type Day, endOfDay, spelledOut } from '../../platform/clock/days.js';
import { upsertAll } from '../../platform/database/upsert-all.js';
import { DomainEvents } from '../../platform/events/domain-events.js';
import { TERM_WORDS, termNews } from './term-words.js';

/** Owners' terms to object, accept and justify: it opens them, and moves them as a subsanación's are moved. */
@Injectable()
export class ProjectTerms implements OnModuleInit {
  constructor(
    private readonly deadlines: DeadlinesService,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(HolidaysChanged, async (tx, { actor }) =>
      this.recount(tx, actor, await loadCalendars(tx)),
    );
    this.events.on(TermsExtended, async (tx, event) => {
      const { actor, since, workingDays, calendarOf, notice } = event;
      event.moved.resoluciones = await this.moveAll(tx, actor, notice, (term) =>
        term.deadline >= since
          ? lengthened(term, workingDays, calendarOf(calendarIdOf(term)), this.clock.zone)
          : undefined,
      );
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

  async recount(tx: EntityManager, actor: Actor | null, calendarOf: CalendarBook): Promise<void> {
    await this.moveAll(
      tx,
      actor,
      'Hay un festivo nuevo en el calendario de la convocatoria.',
      (term) => {
        if (term.workingDays === 0) return undefined;
        const counted = recounted(term, calendarOf(calendarIdOf(term)), this.clock.zone);
        const same =
          Number(counted.deadline) === Number(term.deadline) &&
          counted.deadlineIsProvisional === term.deadlineIsProvisional;
        return same ? undefined : counted;
      },
    );
  }

  /** Records a later deadline, and tells the project's authors. */
  async announce(
    tx: EntityManager,
    actor: Actor | null,
    { project, kind, deadline }: { project: Project; kind: ProjectTermKind; deadline: Date },
    reason: string,
  ): Promise<void> {
    const { act } = TERM_WORDS[kind];
    const note = `El plazo para ${act} termina el ${spelledOut(deadline, this.clock.zone)}. ${reason}`;
    await this.audit.record(tx, actor, 'proyecto.move-deadline', {
      subjectId: project.id,
      projectId: project.id,
      note,
    });
    const news = termNews(kind, project, `Tu plazo para ${act} se amplía`, note);
    await this.notices.notify(tx, actor?.at ?? this.clock.now(), authorIdsOf(project), news);
  }

  /** `change` answers with nothing for a term that stays. Returns how many deadlines moved. */
  private async moveAll(
    tx: EntityManager,
    actor: Actor | null,
    reason: string,
    change: (term: ProjectTerm) => Moved | undefined,
  ): Promise<number> {
    let moved = 0;
    for (const { project, projectId, kind } of (await owedTerms(tx).getMany()).filter(change)) {
      await lockProject(tx, project);
      const term = await owedTerms(tx).andWhere({ projectId, kind }).getOne();
      const changed = term && change(term);
      if (!changed) continue;
      await tx.update(ProjectTerm, { projectId, kind }, changed);
      if (changed.deadline <= term.deadline) continue;
      await this.announce(tx, actor, { ...term, ...changed }, reason);
      moved += 1;
    }
    return moved;
  }
}

export function calendarIdOf({ project }: { project: Project }): number {
  return project.convocatoria.calendarId;
}

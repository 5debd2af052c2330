import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '../../audit/audit.service.js';
import { type CalendarBook, loadCalendars } from '../../deadlines/calendars.js';
import { lengthened, recounted } from '../../deadlines/notified-term.js';
import { TermsExtended } from '../../deadlines/terms-extended.event.js';
import { HolidaysChanged } from '../../master-records/holidays-changed.event.js';
import { lockProject } from '../../model/proyectos/project-case.js';
import { authorIdsOf } from '../../model/proyectos/project.scope.js';
import { Subsanacion } from '../../model/subsanaciones/subsanacion.entity.js';
import { openRequests } from '../../model/subsanaciones/subsanacion.scope.js';
import { NoticesService } from '../../notifications/notices.service.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock/clock.js';
import { spelledOut } from '../../platform/clock/days.js';
import { DomainEvents } from '../../platform/events/domain-events.js';
import { ownerNews } from '../subsanacion-news.js';

/** Moves the deadlines of open requests when a calendar changes, and after an outage. */
@Injectable()
export class TermUpkeep implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(HolidaysChanged, async (tx, { actor }) =>
      this.recount(tx, actor, await loadCalendars(tx)),
    );
    this.events.on(TermsExtended, (tx, event) => this.extend(tx, event));
  }

  /** Answered ones too: a holiday declared afterwards can put a late answer in time. */
  async recount(tx: EntityManager, actor: Actor | null, calendarOf: CalendarBook): Promise<void> {
    const termOf = (request: Subsanacion): Partial<Subsanacion> =>
      recounted(request, calendarOf(request.project.convocatoria.calendarId), this.clock.zone);
    const differs = (request: Subsanacion): boolean => {
      const { deadline, deadlineIsProvisional } = termOf(request);
      return (
        Number(deadline) !== Number(request.deadline) ||
        deadlineIsProvisional !== request.deadlineIsProvisional
      );
    };
    await this.move(
      tx,
      actor,
      differs,
      termOf,
      'Hay un festivo nuevo en el calendario de la convocatoria.',
    );
  }

  private async extend(tx: EntityManager, event: TermsExtended): Promise<void> {
    const { actor, since, workingDays, calendarOf, notice } = event;
    event.moved.subsanaciones = await this.move(
      tx,
      actor,
      ({ deadline, respondedAt }) => deadline >= since && (!respondedAt || respondedAt > deadline),
      (request) =>
        lengthened(
          request,
          workingDays,
          calendarOf(request.project.convocatoria.calendarId),
          this.clock.zone,
        ),
      notice,
    );
  }

  /** Returns how many deadlines moved. */
  private async move(
    tx: EntityManager,
    actor: Actor | null,
    applies: (request: Subsanacion) => boolean,
    termOf: (request: Subsanacion) => Partial<Subsanacion>,
    reason: string,
  ): Promise<number> {
    let moved = 0;
    for (const seen of (await openRequests(tx).getMany()).filter(applies)) {
      await lockProject(tx, seen.project);
      const request = await openRequests(tx).andWhere('request.id = :id', { id: seen.id }).getOne();
      if (!request || !applies(request)) continue;

      const { id, projectId, project, status } = request;
      const { addedDays, deadline = request.deadline, deadlineIsProvisional } = termOf(request);
      await tx.update(Subsanacion, id, { addedDays, deadline, deadlineIsProvisional });
      if (deadline <= request.deadline) continue;

      moved += 1;
      const note = `Ahora termina el ${spelledOut(deadline, this.clock.zone)}. ${reason}`;
      await this.audit.record(tx, actor, 'subsanacion.move-deadline', {
        subjectId: id,
        projectId,
        note,
      });
      if (status === 'pendiente') {
        await this.notices.notify(
          tx,
          actor?.at ?? this.clock.now(),
          authorIdsOf(project),
          ownerNews(id, project, 'Tu plazo para subsanar se amplía', note),
        );
      }
    }
    return moved;
  }
}

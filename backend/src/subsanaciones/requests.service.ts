import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { loadCalendars } from '../deadlines/calendars.js';
import type { DeadlineDto } from '../deadlines/deadline.dto.js';
import { DeadlinesService } from '../deadlines/deadlines.service.js';
import { endOfTerm } from '../deadlines/terms.js';
import type { Convocatoria } from '../model/convocatorias/convocatoria.entity.js';
import { lockCase, readCase } from '../model/proyectos/project-case.js';
import type { ProjectVersion } from '../model/proyectos/project-version.entity.js';
import { unlessCorrectable } from '../model/proyectos/project.rules.js';
import { authorIdsOf } from '../model/proyectos/project.scope.js';
import { correctableTargetsOf, revealedBy } from '../model/proyectos/targets.js';
import { Subsanacion, SubsanacionItem } from '../model/subsanaciones/subsanacion.entity.js';
import { NoticesService } from '../notifications/notices.service.js';
import type { Actor } from '../platform/access/actor.js';
import { Clock } from '../platform/clock/clock.js';
import { endOfDay, spelledOut } from '../platform/clock/days.js';
import { invalidFields } from '../platform/http/api-error.js';
import { refuseWith } from '../platform/lifecycle/lifecycle.js';
import { versionOf } from '../proyectos/content/stored-content.js';
import { ownerNews } from './subsanacion-news.js';
import { SubsanacionTransitions } from './subsanacion-transitions.service.js';
import type { RequestedItemDto, RequestSubsanacionDto } from './subsanacion.dto.js';

@Injectable()
export class RequestsService {
  constructor(
    private readonly database: DataSource,
    private readonly deadlines: DeadlinesService,
    private readonly transitions: SubsanacionTransitions,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** The deadline that a request made now would have. */
  async previewTerm(actor: Actor, projectId: number): Promise<DeadlineDto> {
    const db = this.database.manager;
    const { project } = await readCase(db, actor, projectId);
    return this.termFrom(db, actor.at, project.convocatoria);
  }

  request(actor: Actor, { projectId, items }: RequestSubsanacionDto): Promise<number> {
    return this.database.transaction(async (tx) => {
      const { project, facts } = await lockCase(tx, actor, projectId);
      refuseWith(unlessCorrectable(facts));
      const base = await versionOf(tx, project.versionInForceId);
      const requested = labelled(base, items);
      const term = await this.termFrom(tx, actor.at, project.convocatoria);
      const { id } = await tx.save(
        tx.create(Subsanacion, {
          projectId,
          kind: 'solicitud',
          status: 'pendiente',
          requestedById: actor.userId,
          createdAt: actor.at,
          noticeDay: this.clock.dayOf(actor.at),
          workingDays: project.convocatoria.subsanacionDays,
          deadline: term.at,
          deadlineIsProvisional: term.provisional,
          baseVersionId: base.id,
        }),
      );
      await tx.insert(
        SubsanacionItem,
        requested.map((item) => ({ ...item, subsanacionId: id })),
      );
      const note = requested.map(({ label }) => label).join(' · ');
      await this.audit.record(tx, actor, 'subsanacion.request', { subjectId: id, projectId, note });
      const body = `Tienes hasta el ${spelledOut(term.at, this.clock.zone)} para corregir: ${note}.`;
      await this.notices.notify(
        tx,
        actor.at,
        authorIdsOf(project),
        ownerNews(id, project, 'Tienes una subsanación pendiente', body),
      );
      return id;
    });
  }

  /** The request keeps its text. */
  cancel(actor: Actor, id: number, reason: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const locked = await this.transitions.lock(tx, actor, id);
      const columns = { closedAt: actor.at, closingReason: reason };
      await this.transitions.apply(tx, actor, locked, 'cancelar', { columns, note: reason });
      const { project } = locked.request;
      await this.notices.notify(
        tx,
        actor.at,
        authorIdsOf(project),
        ownerNews(
          id,
          project,
          'Subsanación cancelada',
          `Ya no tienes que responder. Motivo: ${reason}`,
        ),
      );
    });
  }

  private async termFrom(db: EntityManager, now: Date, call: Convocatoria): Promise<DeadlineDto> {
    const calendar = (await loadCalendars(db))(call.calendarId);
    const term = { amount: call.subsanacionDays, unit: 'habiles' } as const;
    const { dueDate, provisional } = endOfTerm(this.clock.dayOf(now), term, calendar);
    return this.deadlines.describe(endOfDay(dueDate, this.clock.zone), now, calendar, provisional);
  }
}

function labelled(
  base: ProjectVersion,
  items: readonly RequestedItemDto[],
): Pick<SubsanacionItem, 'target' | 'label' | 'message' | 'reveals'>[] {
  const form = base.formVersion.definition;
  const targets = correctableTargetsOf(form, base);
  return items.map(({ target, message }, index) => {
    const known = targets.find((candidate) => candidate.target === target);
    const path = `items.${index}.target`;
    if (!known)
      throw invalidFields({ [path]: `El proyecto no tiene un apartado «${target}» subsanable.` });
    if (items.findIndex((item) => item.target === target) < index) {
      throw invalidFields({ [path]: `«${known.label}» está repetido.` });
    }
    return { ...known, message, reveals: revealedBy(form, base, known.target) };
  });
}

import { Injectable } from '@nestjs/common';
import { DataSource, In, type SelectQueryBuilder } from 'typeorm';
import { loadCalendars } from '../deadlines/calendars.js';
import { DeadlinesService } from '../deadlines/deadlines.service.js';
import { standingOf } from '../model/proyectos/project-case.js';
import { SubsanacionItem, type Subsanacion } from '../model/subsanaciones/subsanacion.entity.js';
import {
  OPEN_SUBSANACION_STATUSES,
  SUBSANACION_LIFECYCLE,
} from '../model/subsanaciones/subsanacion.lifecycle.js';
import { visibleSubsanaciones } from '../model/subsanaciones/subsanacion.scope.js';
import type { Actor } from '../platform/access/actor.js';
import { orderBySort, pageOf, whereEquals, whereMatches } from '../platform/database/queries.js';
import { found } from '../platform/http/api-error.js';
import { contentView } from '../proyectos/content/content-view.js';
import type { ContentDto } from '../proyectos/content/content.dto.js';
import { versionOf } from '../proyectos/content/stored-content.js';
import { toProjectRef } from '../proyectos/project-views.service.js';
import { subsanacionFacts } from './subsanacion-facts.js';
import {
  SUBSANACION_SORTS,
  type SubsanacionDto,
  type SubsanacionPageDto,
  type SubsanacionQueryDto,
  type SubsanacionSummaryDto,
} from './subsanacion.dto.js';

@Injectable()
export class SubsanacionViews {
  constructor(
    private readonly database: DataSource,
    private readonly deadlines: DeadlinesService,
  ) {}

  async list(actor: Actor, filters: SubsanacionQueryDto): Promise<SubsanacionPageDto> {
    const query = this.visible(actor);
    whereEquals(query, {
      'request.status': filters.status,
      'request.projectId': filters.projectId,
    });
    if (filters.open)
      query.andWhere('request.status = ANY(:open)', { open: OPEN_SUBSANACION_STATUSES });
    whereMatches(query, ['project.title', 'project.registryNumber'], filters.q);
    orderBySort(query, SUBSANACION_SORTS, filters.sort ?? 'deadline');
    const { items, total } = await pageOf(query, filters);
    return { items: await this.summaries(actor, items), total };
  }

  async detail(actor: Actor, id: number): Promise<SubsanacionDto> {
    const db = this.database.manager;
    const visible = await this.visible(actor).andWhere('request.id = :id', { id }).getOne();
    const request = found(visible, 'la subsanación');
    const [summary] = (await this.summaries(actor, [request])) as [SubsanacionSummaryDto];
    const base = await versionOf(db, request.baseVersionId);
    const answer = request.answerVersionId ? await versionOf(db, request.answerVersionId) : null;
    const form = base.formVersion.definition;
    const view = (version: typeof base): Promise<ContentDto> =>
      contentView(db, request.projectId, form, version);
    return { ...summary, form, before: await view(base), after: answer && (await view(answer)) };
  }

  /** With what `summaries` needs. */
  visible(actor: Actor): SelectQueryBuilder<Subsanacion> {
    return visibleSubsanaciones(this.database.manager, actor)
      .innerJoin('project.convocatoria', 'call')
      .addSelect(['call.id', 'call.calendarId']);
  }

  async summaries(
    actor: Actor,
    requests: readonly Subsanacion[],
  ): Promise<SubsanacionSummaryDto[]> {
    if (requests.length === 0) return [];
    const db = this.database.manager;
    const calendarOf = await loadCalendars(db);
    const items = await db.find(SubsanacionItem, {
      where: { subsanacionId: In(requests.map(({ id }) => id)) },
      order: { id: 'ASC' },
    });
    return requests.map((request) => {
      const { id, projectId, project, status, createdAt, deadline, respondedAt, closingReason } =
        request;
      const facts = subsanacionFacts(actor, request, standingOf(actor, project));
      const calendar = calendarOf(project.convocatoria.calendarId);
      return {
        ...{ id, projectId, status, createdAt, deadline, respondedAt, closingReason },
        project: toProjectRef(project),
        term: this.deadlines.describe(deadline, actor.at, calendar, request.deadlineIsProvisional),
        answeredLate: facts.answeredLate,
        items: items
          .filter((item) => item.subsanacionId === id)
          .map(({ id, target, reveals, label, message, accepted, verifierComment }) => ({
            id,
            target,
            reveals,
            label,
            message,
            accepted,
            verifierComment,
          })),
        actions: {
          respond: SUBSANACION_LIFECYCLE.action('responder', facts),
          verify: SUBSANACION_LIFECYCLE.action('verificar', facts),
          cancel: SUBSANACION_LIFECYCLE.action('cancelar', facts),
        },
      };
    });
  }
}

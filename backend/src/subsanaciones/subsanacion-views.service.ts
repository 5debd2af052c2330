import { Injectable } from '@nestjs/common';
import { DataSource, In, type SelectQueryBuilder } from 'typeorm';
import { loadCalendars } from '#deadlines/calendars';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { isBlindTo } from '#model/proyectos/blind-review';
import { standingOf } from '#model/proyectos/project-case';
import { whereProjectMatches } from '#model/proyectos/project-matches';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { hasStakeIn, isAuthor, OWNS_OR_COAUTHORS } from '#model/proyectos/project.scope';
import { Subsanacion, SubsanacionItem } from '#model/subsanaciones/subsanacion.entity';
import { OPEN_SUBSANACION_STATUSES } from '#model/subsanaciones/subsanacion.lifecycle';
import {
  openRequests,
  visibleSubsanaciones,
  withCallTerms,
} from '#model/subsanaciones/subsanacion.scope';
import { type Actor, actsAs, isStaff } from '#platform/access/actor';
import { orderBySort, pageOf, whereEquals } from '#platform/database/queries';
import { found } from '#platform/http/api-error';
import { contentView } from '#proyectos/content/content-view';
import type { ContentDto } from '#proyectos/content/content.dto';
import { versionOf } from '#proyectos/content/stored-content';
import { toProjectRef } from '#proyectos/project-views.service';
import { IF_UNANSWERED } from './consequence.js';
import { lastRequest, waitingItems } from './request/last-request.js';
import { subsanacionActions, subsanacionFacts } from './subsanacion-facts.js';
import {
  type CountsQueryDto,
  SUBSANACION_SORTS,
  type SubsanacionCountsDto,
  type SubsanacionDto,
  type SubsanacionPageDto,
  type SubsanacionQueryDto,
  type SubsanacionSummaryDto,
} from './subsanacion.dto.js';
import { longestExtension } from './terms/extension-rules.js';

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
      'project.convocatoriaId': filters.convocatoriaId,
    });
    if (filters.overdue)
      query.andWhere(`request.status = 'pendiente' AND request.deadline < :now`, { now: actor.at });
    if (filters.open)
      query.andWhere('request.status = ANY(:open)', { open: OPEN_SUBSANACION_STATUSES });
    whereProjectMatches(query, actor, filters.q);
    orderBySort(query, SUBSANACION_SORTS, filters.sort ?? 'deadline');
    const { items, total } = await pageOf(query, filters);
    return { items: await this.summaries(actor, items), total };
  }

  /** The caller's own, whatever role they act as. */
  async pendingOf(actor: Actor): Promise<SubsanacionSummaryDto[]> {
    const pending = await openRequests(this.database.manager)
      .andWhere(`request.status = 'pendiente' AND ( ${OWNS_OR_COAUTHORS} )`, {
        actorId: actor.userId,
      })
      .orderBy('request.deadline')
      .getMany();
    return this.summaries({ ...actor, roles: ['presentador'] }, pending);
  }

  /** A visitante sees no request, but may know how many there are. */
  async counts(actor: Actor, { convocatoriaId }: CountsQueryDto): Promise<SubsanacionCountsDto> {
    const db = this.database.manager;
    const query = actsAs(actor, ['visitante'])
      ? db.createQueryBuilder(Subsanacion, 'request').innerJoin('request.project', 'project')
      : visibleSubsanaciones(db, actor);
    whereEquals(query, { 'project.convocatoriaId': convocatoriaId });
    const counts = await query
      .select(
        `count(*) FILTER (WHERE request.status = 'pendiente' AND request.deadline >= :now )`,
        'running',
      )
      .addSelect(
        `count(*) FILTER (WHERE request.status = 'pendiente' AND request.deadline < :now )`,
        'overdue',
      )
      .addSelect(`count(*) FILTER (WHERE request.status = 'respondida')`, 'toVerify')
      .addSelect('count( request.closedAt )', 'closed')
      .setParameters({ now: actor.at })
      .getRawOne<SubsanacionCountsDto>();
    return counts as SubsanacionCountsDto;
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
      contentView(db, request.projectId, form, version, isBlindTo(actor, request.project));
    const { project } = request;
    const decides =
      isStaff(actor) &&
      !hasStakeIn(actor.userId, project) &&
      COMPETING_STATUSES.includes(project.status);
    const last = decides ? await lastRequest(db, project.id) : null;
    return {
      ...summary,
      form,
      before: await view(base),
      after: answer && (await view(answer)),
      receiptVersion: answer && (isStaff(actor) || isAuthor(actor, project)) ? answer.number : null,
      waitingItems: last?.id === id ? (await waitingItems(db, project.id)).length : 0,
    };
  }

  /** With what `summaries` needs. */
  visible(actor: Actor): SelectQueryBuilder<Subsanacion> {
    return withCallTerms(visibleSubsanaciones(this.database.manager, actor));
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
        project: toProjectRef(actor, project),
        term: this.deadlines.describe(deadline, actor.at, calendar, request.deadlineIsProvisional),
        answeredLate: facts.answeredLate,
        kind: request.kind,
        ifUnanswered: IF_UNANSWERED[request.kind],
        round: request.round,
        extension: request.extension,
        longestExtension: longestExtension(request),
        items: items
          .filter((item) => item.subsanacionId === id)
          .map(({ id, target, reveals, label, message, accepted, verifierComment }) => ({
            ...{ id, target, reveals, label, message, accepted },
            verifierComment: isBlindTo(actor, project) ? null : verifierComment,
          })),
        actions: subsanacionActions(request, facts),
        // Others wrote these, and may have named someone.
        ...(isBlindTo(actor, project) && { extension: null, closingReason: null }),
      };
    });
  }
}

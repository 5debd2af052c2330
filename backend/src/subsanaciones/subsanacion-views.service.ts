import { Injectable } from '@nestjs/common';
import { EntityManager, In, type SelectQueryBuilder } from 'typeorm';
import { loadCalendars } from '#deadlines/calendars';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { isBlindTo } from '#model/proyectos/blind-review';
import { partiesOf } from '#model/proyectos/project-case';
import { whereProjectMatches } from '#model/proyectos/project-matches';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { hasStakeIn, isAuthor, OWNS_OR_COAUTHORS } from '#model/proyectos/project.scope';
import { subsanacionIs } from '#model/status-sql';
import { SUBSANACION_RULES } from '#model/subsanaciones/subsanacion-kinds';
import { Subsanacion, SubsanacionItem } from '#model/subsanaciones/subsanacion.entity';
import { IS_OPEN_SUBSANACION } from '#model/subsanaciones/subsanacion.lifecycle';
import {
  everyOpenSubsanacion,
  visibleSubsanaciones,
  withConvocatoriaTerms,
} from '#model/subsanaciones/subsanacion.scope';
import { type Actor, actsAs, isStaff } from '#platform/access/actor';
import { orderBySort, pageOf, whereEquals } from '#platform/database/queries';
import { found } from '#platform/http/api-error';
import { contentView } from '#proyectos/content/content-view';
import type { ContentDto } from '#proyectos/content/content.dto';
import { versionOf } from '#proyectos/content/stored-content';
import { toProjectRef } from '#proyectos/project-views.service';
import { lastSubsanacion, waitingItems } from './request/last-subsanacion.js';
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
    private readonly db: EntityManager,
    private readonly deadlines: DeadlinesService,
  ) {}

  async list(actor: Actor, filters: SubsanacionQueryDto): Promise<SubsanacionPageDto> {
    const query = this.visible(actor);
    whereEquals(query, {
      'subsanacion.status': filters.status,
      'subsanacion.projectId': filters.projectId,
      'project.convocatoriaId': filters.convocatoriaId,
    });
    if (filters.overdue)
      query.andWhere(`${subsanacionIs('pendiente')} AND subsanacion.deadline < :now`, {
        now: actor.at,
      });
    if (filters.open) query.andWhere(IS_OPEN_SUBSANACION);
    whereProjectMatches(query, actor, filters.q);
    orderBySort(query, SUBSANACION_SORTS, filters.sort ?? 'deadline');
    const { items, total } = await pageOf(query, filters);
    return { items: await this.summaries(actor, items), total };
  }

  /** The caller's own, whatever role they act as. */
  async pendingOf(actor: Actor): Promise<SubsanacionSummaryDto[]> {
    const pending = await everyOpenSubsanacion(this.db)
      .andWhere(`${subsanacionIs('pendiente')} AND ( ${OWNS_OR_COAUTHORS} )`, {
        actorId: actor.userId,
      })
      .orderBy('subsanacion.deadline')
      .getMany();
    return this.summaries({ ...actor, roles: ['presentador'] }, pending);
  }

  /** A visitante sees no subsanación, but may know how many there are. */
  async counts(actor: Actor, { convocatoriaId }: CountsQueryDto): Promise<SubsanacionCountsDto> {
    const query = actsAs(actor, ['visitante'])
      ? this.db
          .createQueryBuilder(Subsanacion, 'subsanacion')
          .innerJoin('subsanacion.project', 'project')
      : visibleSubsanaciones(this.db, actor);
    whereEquals(query, { 'project.convocatoriaId': convocatoriaId });
    const counts = await query
      .select(
        `count(*) FILTER (WHERE ${subsanacionIs('pendiente')} AND subsanacion.deadline >= :now )`,
        'running',
      )
      .addSelect(
        `count(*) FILTER (WHERE ${subsanacionIs('pendiente')} AND subsanacion.deadline < :now )`,
        'overdue',
      )
      .addSelect(`count(*) FILTER (WHERE ${subsanacionIs('respondida')})`, 'toVerify')
      .addSelect('count( subsanacion.closedAt )', 'closed')
      .setParameters({ now: actor.at })
      .getRawOne<SubsanacionCountsDto>();
    return counts as SubsanacionCountsDto;
  }

  async detail(actor: Actor, id: number): Promise<SubsanacionDto> {
    const { db } = this;
    const visible = await this.visible(actor).andWhere('subsanacion.id = :id', { id }).getOne();
    const subsanacion = found(visible, 'la subsanación');
    const [summary] = (await this.summaries(actor, [subsanacion])) as [SubsanacionSummaryDto];
    const base = await versionOf(db, subsanacion.baseVersionId);
    const answer = subsanacion.answerVersionId
      ? await versionOf(db, subsanacion.answerVersionId)
      : null;
    const form = base.formVersion.definition;
    const view = (version: typeof base): Promise<ContentDto> =>
      contentView(db, subsanacion.projectId, form, version, isBlindTo(actor, subsanacion.project));
    const { project } = subsanacion;
    const decides =
      isStaff(actor) &&
      !hasStakeIn(actor.userId, project) &&
      COMPETING_STATUSES.includes(project.status);
    const last = decides ? await lastSubsanacion(db, project.id) : null;
    return {
      ...summary,
      form,
      before: await view(base),
      after: answer && (await view(answer)),
      receiptVersion: answer && (isStaff(actor) || isAuthor(actor, project)) ? answer.number : null,
      waitingItems: last?.id === id ? (await waitingItems(db, project.id)).length : 0,
    };
  }

  /** The subsanaciones that the actor may see, with what `summaries` needs. */
  visible(actor: Actor): SelectQueryBuilder<Subsanacion> {
    return withConvocatoriaTerms(visibleSubsanaciones(this.db, actor));
  }

  async summaries(
    actor: Actor,
    subsanaciones: readonly Subsanacion[],
  ): Promise<SubsanacionSummaryDto[]> {
    if (subsanaciones.length === 0) return [];
    const calendarOf = await loadCalendars(this.db);
    const items = await this.db.find(SubsanacionItem, {
      where: { subsanacionId: In(subsanaciones.map(({ id }) => id)) },
      order: { id: 'ASC' },
    });
    return subsanaciones.map((subsanacion) => {
      const { id, projectId, project, status, createdAt, deadline, respondedAt, closingReason } =
        subsanacion;
      const facts = subsanacionFacts(actor, subsanacion, partiesOf(actor, project));
      const calendar = calendarOf(project.convocatoria.calendarId);
      return {
        ...{ id, projectId, status, createdAt, deadline, respondedAt, closingReason },
        project: toProjectRef(actor, project),
        term: this.deadlines.describeTerm(subsanacion, actor.at, calendar),
        answeredLate: facts.answeredLate,
        kind: subsanacion.kind,
        ifUnanswered: SUBSANACION_RULES[subsanacion.kind].ifUnanswered,
        round: subsanacion.round,
        extension: subsanacion.extension,
        longestExtension: longestExtension(subsanacion),
        items: items
          .filter((item) => item.subsanacionId === id)
          .map(({ id, target, reveals, label, message, accepted, verifierComment }) => ({
            ...{ id, target, reveals, label, message, accepted },
            verifierComment: isBlindTo(actor, project) ? null : verifierComment,
          })),
        actions: subsanacionActions(subsanacion, facts),
        // Others wrote these, and may have named someone.
        ...(isBlindTo(actor, project) && { extension: null, closingReason: null }),
      };
    });
  }
}

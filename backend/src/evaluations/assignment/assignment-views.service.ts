import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { evaluationsWithNames, EvaluationViews } from '#evaluations/evaluation-views.service';
import { type Seat, seatsStamp, type Standing, standingsOf } from '#evaluations/standing';
import { unlessUnresolved } from '#model/convocatorias/convocatoria.lifecycle';
import { LIVE_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { projectsInFull } from '#model/proyectos/project-brief';
import { casesOf } from '#model/proyectos/project-case';
import { whereProjectMatches } from '#model/proyectos/project-matches';
import type { Project } from '#model/proyectos/project.entity';
import { HAS_STAKE, visibleProjects } from '#model/proyectos/project.scope';
import { isOneOf } from '#model/status-sql';
import { asPerson, fullName } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { manyInBatches } from '#platform/database/batches';
import { pageOf, whereEquals } from '#platform/database/queries';
import { groupedBy } from '#platform/grouped';
import type { SearchQueryDto } from '#platform/http/common.dto';
import { computedPage, isPaged } from '#platform/http/computed-page';
import { asAction } from '#platform/lifecycle/lifecycle';
import { sumOf } from '#platform/text/decimal';
import { flatMapInTurns, mapInTurns } from '#platform/workers/in-turns';
import { ProjectViews, toProjectRef } from '#proyectos/project-views.service';
import type { AssignmentOverviewDto, SeatsPageDto, SeatsQueryDto } from './assignment.dto.js';
import {
  affinityIn,
  gapCause,
  loadsStamp,
  proposalStamp,
  seatingOf,
} from './convocatoria-seating.js';

const GAPS_IN_A_PAGE = 50;

const EMPTY_SEATS = `greatest(0,
  coalesce((SELECT readings FROM reading_waiver WHERE project_id = project.id ), convocatoria.evaluatorsPerProject )
  - (SELECT count(*) FROM evaluation seat
    WHERE seat.project_id = project.id AND NOT seat.is_third AND ${isOneOf('seat.status', LIVE_EVALUATION_STATUSES)}))`;

const SEATS_EVALUATOR = `EXISTS (SELECT FROM evaluation seat
  WHERE seat.project_id = project.id AND seat.evaluator_id = :evaluatorId AND ${isOneOf('seat.status', LIVE_EVALUATION_STATUSES)})`;

@Injectable()
export class AssignmentViews {
  constructor(
    private readonly db: EntityManager,
    private readonly projects: ProjectViews,
    private readonly evaluations: EvaluationViews,
  ) {}

  /** The admitted projects with their evaluators, those with empty seats first. */
  async seats(
    actor: Actor,
    { convocatoriaId, evaluatorId, ...filters }: SeatsQueryDto,
  ): Promise<SeatsPageDto> {
    const { db } = this;
    const query = visibleProjects(db, actor)
      .select('project.id')
      .innerJoin('project.convocatoria', 'convocatoria')
      .andWhere(`NOT ${HAS_STAKE}`);
    whereEquals(query, { 'project.status': 'admitido', 'project.convocatoriaId': convocatoriaId });
    whereProjectMatches(query, actor, filters.q);
    if (evaluatorId) query.andWhere(SEATS_EVALUATOR, { evaluatorId });
    query.orderBy(EMPTY_SEATS, 'DESC').addOrderBy('project.id');

    const { items: found, total } = await pageOf(query, filters);
    const projects = await projectsInFull(
      db,
      found.map(({ id }) => id),
    );
    const standings = await standingsOf(db, projects);
    const seated = await manyInBatches(
      evaluationsWithNames(db, actor)
        .andWhere('evaluation.id = ANY(:ids)', {
          ids: standings.flatMap(({ seats }) => seats.map(({ id }) => id)),
        })
        .orderBy('evaluation.id'),
    );
    const evaluations = groupedBy(
      await this.evaluations.summaries(actor, seated),
      ({ project }) => project.id,
    );

    const items = await mapInTurns(
      (await casesOf(db, actor, projects)).entries(),
      ([index, projectCase]) => {
        const standing = standings[index] as Standing;
        const { expected, emptySeats, thirdDue } = standing;
        return {
          project: this.projects.summary(actor, projectCase),
          required: expected,
          stamp: seatsStamp(standing),
          emptySeats,
          thirdDue,
          evaluations: evaluations.get(projectCase.project.id) ?? [],
        };
      },
    );
    return { items, total };
  }

  /** Loads, progress, and why each empty seat is empty. */
  async overview(
    actor: Actor,
    convocatoriaId: number,
    query: SearchQueryDto = {},
  ): Promise<AssignmentOverviewDto> {
    const seating = await seatingOf(this.db, actor, convocatoriaId);
    const { roster, standings } = seating;
    const seats = await flatMapInTurns(standings, (standing) => standing.seats);
    const seatsOf = groupedBy(seats, ({ evaluatorId }) => evaluatorId);
    const sentAmong = (some: readonly Pick<Seat, 'status'>[]): number =>
      some.filter(({ status }) => status === 'enviada').length;
    const unpublished = seats.filter(({ publishedAt }) => !publishedAt).length;
    const gaps = standings.filter(({ emptySeats, thirdDue }) => emptySeats > 0 || thirdDue);
    const shownGaps = isPaged(query) ? gaps.slice(0, GAPS_IN_A_PAGE) : gaps;
    const gapProjects = await projectsInFull(
      this.db,
      shownGaps.map(({ project }) => project.id),
    );
    const { items: readers, total } = await computedPage(
      roster.readers,
      query,
      ({ user }) => `${fullName(user)} ${user.educationalCenter?.name ?? ''}`,
    );
    const conflicts = await roster.conflictCounts(
      readers,
      standings.map(({ project }) => project),
    );
    const action = asAction(unlessUnresolved(seating.convocatoria));

    return {
      propose: gaps.length > 0 || unpublished > 0 ? action : undefined,
      publish: unpublished > 0 ? action : undefined,
      stamp: proposalStamp(seating),
      projects: standings.length,
      seats: seats.length,
      sent: sentAmong(seats),
      unpublished,
      affinity: affinityIn(seating),
      total,
      readers: roster.readers.map(({ user }) => asPerson(user)),
      gapsTotal: gaps.length,
      emptySeats: sumOf(gaps.map(({ emptySeats, thirdDue }) => emptySeats + Number(thirdDue))),
      evaluators: await mapInTurns(readers.entries(), ([index, reader]) => {
        const { user, roles, terms } = reader;
        const own = seatsOf.get(user.id) ?? [];
        return {
          ...asPerson(user),
          center: user.educationalCenter?.name ?? null,
          isEvaluador: roles.includes('evaluador'),
          invited: user.username === null,
          minLoad: terms?.minLoad ?? null,
          maxLoad: terms?.maxLoad ?? null,
          load: own.length,
          sent: sentAmong(own),
          conflicts: conflicts[index] ?? 0,
          declared: Boolean(terms?.declaredAt),
          stamp: loadsStamp(reader),
        };
      }),
      gaps: await mapInTurns(shownGaps.entries(), ([index, standing]) => ({
        project: toProjectRef(actor, gapProjects[index] as Project),
        emptySeats: standing.emptySeats,
        thirdDue: standing.thirdDue,
        cause: gapCause(seating, standing),
      })),
    };
  }
}

import { Injectable } from '@nestjs/common';
import { EntityManager, In, type SelectQueryBuilder } from 'typeorm';
import { toRubricDto } from '#convocatorias/rubrics/rubric.dto';
import { readingTotal } from '#convocatorias/rubrics/score';
import { loadCalendars } from '#deadlines/calendars';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { withoutMerits } from '#model/convocatorias/rubric';
import { EvaluationRevision } from '#model/evaluations/evaluation-revision.entity';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import { isEvaluatorOf, visibleEvaluations } from '#model/evaluations/evaluation.scope';
import { concealed, filesShownToReaders, isBlindTo } from '#model/proyectos/blind-review';
import type { ProjectContent } from '#model/proyectos/content';
import { whereProjectMatches } from '#model/proyectos/project-matches';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import type { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { changedTargets } from '#model/proyectos/targets';
import { asPerson, fullName, User } from '#model/users/user.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { endOfDay } from '#platform/clock/days';
import { orderBySort, pageOf, whereEquals } from '#platform/database/queries';
import { found } from '#platform/http/api-error';
import { mapInTurns } from '#platform/workers/in-turns';
import type { ContentDto } from '#proyectos/content/content.dto';
import { versionOf } from '#proyectos/content/stored-content';
import { toProjectRef } from '#proyectos/project-views.service';
import { versionView } from '#proyectos/version-views.service';
import { ABSTENTION_GROUNDS } from './abstention-grounds.js';
import { evaluationActions, evaluationFacts, evaluationStamp } from './evaluation-facts.js';
import {
  type ConflictCheckDto,
  EVALUATION_SORTS,
  type EvaluationDto,
  type EvaluationPageDto,
  type EvaluationQueryDto,
  type EvaluationSummaryDto,
  type ProjectChangeDto,
} from './evaluation.dto.js';
import { readingProblems, validScores } from './reading-rules.js';

@Injectable()
export class EvaluationViews {
  constructor(
    private readonly db: EntityManager,
    private readonly deadlines: DeadlinesService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, filters: EvaluationQueryDto): Promise<EvaluationPageDto> {
    const query = evaluationsWithNames(this.db, actor);
    whereEquals(query, {
      'evaluation.status': filters.status,
      'evaluation.projectId': filters.projectId,
      'project.convocatoriaId': filters.convocatoriaId,
    });
    whereProjectMatches(query, actor, filters.q, 'evaluator');
    if (filters.sort) orderBySort(query, EVALUATION_SORTS, filters.sort);
    else
      query
        .orderBy('evaluation.closingReason', 'ASC', 'NULLS FIRST')
        .addOrderBy('evaluation.sentAt', 'DESC', 'NULLS FIRST')
        .addOrderBy('evaluation.id');
    const { items, total } = await pageOf(query, filters);
    return { items: await this.summaries(actor, items), total };
  }

  async summaries(
    actor: Actor,
    evaluations: readonly Evaluation[],
    db = this.db,
  ): Promise<EvaluationSummaryDto[]> {
    const calendarOf = await loadCalendars(db);
    return mapInTurns(evaluations, (evaluation) => {
      const { evaluationsDueOn, calendarId } = evaluation.project.convocatoria;
      const due = evaluationsDueOn
        ? this.deadlines.describe(
            endOfDay(evaluationsDueOn, this.clock.zone),
            actor.at,
            calendarOf(calendarId),
          )
        : null;
      return { ...toEvaluationSummary(actor, evaluation), due };
    });
  }

  async detail(actor: Actor, id: number, db = this.db): Promise<EvaluationDto> {
    const evaluation = await readEvaluation(db, actor, id);
    const { project, rubric } = evaluation;
    const [summary] = (await this.summaries(actor, [evaluation], db)) as [EvaluationSummaryDto];
    const version = await versionOf(db, evaluation.projectVersionId);
    const form = version.formVersion.definition;
    const blind = isBlindTo(actor, project);
    const projectVersion = await versionView(db, version, blind);
    const { scores, comments } = showsReading(actor, evaluation)
      ? evaluation
      : { scores: {}, comments: {} };
    const opened = isStaff(actor) || evaluation.confirmedAt !== null;
    const revisions = await db.find(EvaluationRevision, {
      where: { evaluationId: id },
      order: { id: 'DESC' },
    });

    return {
      ...summary,
      ...{ scores, comments, form, blind },
      version: evaluation.version,
      rubric: toRubricDto({ ...rubric, definition: withoutMerits(rubric.definition) }),
      problems: isEvaluatorOf(actor, evaluation)
        ? readingProblems(rubric.definition, evaluation)
        : [],
      projectVersion: opened ? projectVersion : null,
      conflictCheck: summary.actions.abstain
        ? await conflictCheck(db, project, projectVersion.content, blind)
        : null,
      change: summary.outdated ? await changeSince(db, version, project, blind) : null,
      revisions: revisions.map((revision) => ({
        sentAt: revision.sentAt,
        reason: revision.reason,
        scores: revision.scores,
        comments: revision.comments,
        total: readingTotal(rubric.definition, revision.scores),
      })),
    };
  }
}

/** Shows a reader just enough of a project to tell whether they have a conflict. */
async function conflictCheck(
  db: EntityManager,
  project: Project,
  { center, team, blocks }: ContentDto,
  blind: boolean,
): Promise<ConflictCheckDto> {
  const grounds = Object.entries(ABSTENTION_GROUNDS).map(([ground, label]) => ({ ground, label }));
  if (blind) return { grounds, people: [], entities: [] };
  const authors = await db.findBy(User, { id: In(authorIdsOf(project)) });
  const partners =
    blocks.flatMap(({ parts }) => parts).find(({ target }) => target === 'partners')?.rows ?? [];
  return {
    grounds,
    people: [...new Set([...authors.map(fullName), ...team.map(({ name }) => name)])],
    entities: [center?.name ?? '', ...partners.map(({ values }) => values[0]?.text ?? '')],
  };
}

async function changeSince(
  db: EntityManager,
  read: ProjectVersion,
  project: Project,
  blind: boolean,
): Promise<ProjectChangeDto> {
  const current = await versionOf(db, project.versionInForceId);
  const form = read.formVersion.definition;
  const shown = blind ? await filesShownToReaders(db, project.id, read, current) : [];
  const seen = (version: ProjectVersion): ProjectContent =>
    blind ? concealed(form, version, shown) : version;
  return {
    targets: changedTargets(form, seen(read), seen(current)),
    current: await versionView(db, current, blind),
  };
}

/** The visible evaluations, with what their summaries need. */
export function evaluationsWithNames(
  db: EntityManager,
  actor: Actor,
): SelectQueryBuilder<Evaluation> {
  return visibleEvaluations(db, actor)
    .innerJoinAndSelect('evaluation.evaluator', 'evaluator')
    .innerJoinAndSelect('evaluation.rubric', 'rubric')
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect([
      'convocatoria.id',
      'convocatoria.title',
      'convocatoria.stage',
      'convocatoria.calendarId',
      'convocatoria.evaluationsDueOn',
    ]);
}

export async function readEvaluation(
  db: EntityManager,
  actor: Actor,
  id: number,
): Promise<Evaluation> {
  return found(
    await evaluationsWithNames(db, actor).andWhere('evaluation.id = :id', { id }).getOne(),
    'la evaluación',
  );
}

function showsReading(actor: Actor, evaluation: Evaluation): boolean {
  return evaluation.sentAt !== null || isEvaluatorOf(actor, evaluation);
}

function toEvaluationSummary(
  actor: Actor,
  evaluation: Evaluation,
): Omit<EvaluationSummaryDto, 'due'> {
  const { id, status, project, sentAt, closingReason, isThird, publishedAt } = evaluation;
  const rubric = evaluation.rubric.definition;
  const facts = evaluationFacts(actor, evaluation);
  return {
    ...{ id, status, sentAt, closingReason, isThird },
    project: toProjectRef(actor, project),
    convocatoria: { id: project.convocatoria.id, name: project.convocatoria.title },
    evaluator: asPerson(evaluation.evaluator),
    published: publishedAt !== null,
    total: showsReading(actor, evaluation)
      ? readingTotal(rubric, validScores(rubric, evaluation.scores))
      : null,
    outdated: facts.outdated,
    actions: evaluationActions(facts, evaluation),
    stamp: evaluationStamp(evaluation),
  };
}

import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { toRubricDto } from '../convocatorias/rubrics/rubric.dto.js';
import { readingTotal } from '../convocatorias/rubrics/score.js';
import type { Evaluation } from '../model/evaluations/evaluation.entity.js';
import { EVALUATION_LIFECYCLE } from '../model/evaluations/evaluation.lifecycle.js';
import { isEvaluatorOf, visibleEvaluations } from '../model/evaluations/evaluation.scope.js';
import { asPerson } from '../model/users/user.entity.js';
import type { Actor } from '../platform/access/actor.js';
import { orderBySort, pageOf, whereEquals, whereMatches } from '../platform/database/queries.js';
import { found } from '../platform/http/api-error.js';
import { versionOf } from '../proyectos/content/stored-content.js';
import { toProjectRef } from '../proyectos/project-views.service.js';
import { versionView } from '../proyectos/version-views.service.js';
import { evaluationFacts } from './evaluation-facts.js';
import {
  EVALUATION_SORTS,
  type EvaluationDto,
  type EvaluationPageDto,
  type EvaluationQueryDto,
  type EvaluationSummaryDto,
} from './evaluation.dto.js';
import { readingProblems, validScores } from './reading-rules.js';

const SEARCHED = [
  'project.title',
  'project.registryNumber',
  'evaluator.firstName',
  'evaluator.lastName',
];

@Injectable()
export class EvaluationViews {
  constructor(private readonly database: DataSource) {}

  async list(actor: Actor, filters: EvaluationQueryDto): Promise<EvaluationPageDto> {
    const query = evaluationsWithNames(this.database.manager, actor);
    whereEquals(query, {
      'evaluation.status': filters.status,
      'evaluation.projectId': filters.projectId,
      'project.convocatoriaId': filters.convocatoriaId,
    });
    whereMatches(query, SEARCHED, filters.q);
    if (filters.sort) orderBySort(query, EVALUATION_SORTS, filters.sort);
    else query.orderBy('evaluation.sentAt', 'DESC', 'NULLS FIRST').addOrderBy('evaluation.id');
    const { items, total } = await pageOf(query, filters);
    return { items: items.map((evaluation) => toEvaluationSummary(actor, evaluation)), total };
  }

  async detail(actor: Actor, id: number, db = this.database.manager): Promise<EvaluationDto> {
    const evaluation = await readEvaluation(db, actor, id);
    const version = await versionOf(db, evaluation.projectVersionId);
    const { scores, comments } = showsReading(actor, evaluation)
      ? evaluation
      : { scores: {}, comments: {} };
    const isOwner = isEvaluatorOf(actor, evaluation);
    return {
      ...toEvaluationSummary(actor, evaluation),
      version: evaluation.version,
      rubric: toRubricDto(evaluation.rubric),
      scores,
      comments,
      problems: isOwner ? readingProblems(evaluation.rubric.definition, evaluation) : [],
      form: version.formVersion.definition,
      projectVersion: await versionView(db, version),
    };
  }
}

/** The visible evaluations, with what `toEvaluationSummary` needs. */
export function evaluationsWithNames(
  db: EntityManager,
  actor: Actor,
): SelectQueryBuilder<Evaluation> {
  return visibleEvaluations(db, actor)
    .innerJoinAndSelect('evaluation.evaluator', 'evaluator')
    .innerJoinAndSelect('evaluation.rubric', 'rubric')
    .innerJoin('project.convocatoria', 'call')
    .addSelect(['call.id', 'call.title']);
}

export async function readEvaluation(
  db: EntityManager,
  actor: Actor,
  id: number,
): Promise<Evaluation> {
  const query = evaluationsWithNames(db, actor).andWhere('evaluation.id = :id', { id });
  return found(await query.getOne(), 'la evaluación');
}

function showsReading(actor: Actor, evaluation: Evaluation): boolean {
  return evaluation.sentAt !== null || isEvaluatorOf(actor, evaluation);
}

export function toEvaluationSummary(actor: Actor, evaluation: Evaluation): EvaluationSummaryDto {
  const { id, status, project, sentAt, closingReason } = evaluation;
  const rubric = evaluation.rubric.definition;
  const facts = evaluationFacts(actor, evaluation);
  return {
    id,
    status,
    project: toProjectRef(project),
    convocatoria: { id: project.convocatoria.id, name: project.convocatoria.title },
    evaluator: asPerson(evaluation.evaluator),
    total: showsReading(actor, evaluation)
      ? readingTotal(rubric, validScores(rubric, evaluation.scores))
      : null,
    sentAt,
    outdated: status === 'enviada' && evaluation.projectVersionId !== project.versionInForceId,
    closingReason,
    actions: {
      score: EVALUATION_LIFECYCLE.action('puntuar', facts),
      send: EVALUATION_LIFECYCLE.action('enviar', facts),
      annul: EVALUATION_LIFECYCLE.action('anular', facts),
    },
  };
}

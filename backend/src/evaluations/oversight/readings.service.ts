import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { toRubricDto } from '#convocatorias/rubrics/rubric.dto';
import { RubricsService } from '#convocatorias/rubrics/rubrics.service';
import { projectScore, type ProjectScore, readingTotal } from '#convocatorias/rubrics/score';
import { countedReadings, readingsDisagree } from '#convocatorias/rubrics/third-reading';
import { standingOfProject, unlessWaivable } from '#evaluations/assignment/assignment.service';
import { insiderTestFor } from '#evaluations/assignment/insiders';
import { pendingOf } from '#evaluations/pending-readings';
import { mergedScores, readingProblems, validScores } from '#evaluations/reading-rules';
import { seatsStamp, type Standing } from '#evaluations/standing';
import { Evaluation, type Scores } from '#model/evaluations/evaluation.entity';
import { meritPoints } from '#model/merits/merit';
import {
  AWAITS_VALIDATION,
  awaitsValidation,
  meritsOf,
  pointsByMerit,
} from '#model/merits/project-merits';
import { readCase } from '#model/proyectos/project-case';
import { unlessAssignable } from '#model/proyectos/project.rules';
import { fullName } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { notFound } from '#platform/http/api-error';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import type {
  EvaluationTrialDto,
  EvaluationTrialResultDto,
  ProjectReadingsDto,
} from './oversight.dto.js';

/** A project's score from its standing. Null until it has a sent reading. */
function resultOf(
  { rubric, counted, sent }: Pick<Standing, 'rubric' | 'counted' | 'sent'>,
  merits: Scores,
): ProjectScore | null {
  return sent.length > 0
    ? projectScore(
        rubric.definition,
        counted.map(({ scores }) => scores),
        sent.map(({ scores }) => scores),
        merits,
      )
    : null;
}

@Injectable()
export class ReadingsService {
  constructor(
    private readonly db: EntityManager,
    private readonly rubrics: RubricsService,
  ) {}

  /** Side by side, for staff with no stake in the project. */
  async ofProject(actor: Actor, projectId: number): Promise<ProjectReadingsDto> {
    const { db } = this;
    const { project, facts } = await readCase(db, actor, projectId);
    if (facts.isOwn || project.status === 'borrador')
      throw notFound('ninguna evaluación de ese proyecto');
    const standing = await standingOfProject(db, project);
    const { rubric, sent, counted, waiver } = standing;
    const evaluations = await db.find(Evaluation, {
      where: { id: In(sent.map(({ id }) => id)) },
      relations: { evaluator: true },
      order: { id: 'ASC' },
    });
    const admitted = !unlessAssignable(facts);
    const merits = (await meritsOf(db, [project])).get(project.id);

    return {
      rubric: toRubricDto(rubric),
      waiver: waiver?.reason ?? null,
      result: resultOf(standing, pointsByMerit(merits)),
      readings: evaluations.map(({ id, evaluator, isThird, scores, comments }) => ({
        ...{ id, isThird, scores, comments },
        evaluator: fullName(evaluator),
        counts: counted.some((seat) => seat.id === id),
        total: readingTotal(rubric.definition, scores),
      })),
      stamp: seatsStamp(standing),
      pending: admitted
        ? [
            ...pendingOf(standing, await insiderTestFor(db, project.convocatoriaId, [standing])),
            ...(awaitsValidation(merits) ? [AWAITS_VALIDATION] : []),
          ]
        : [],
      waive: offeredIf(admitted && !unlessWaivable(standing)),
    };
  }

  /** The same rules as a real project's, on readings that are not stored. */
  async trial(
    actor: Actor,
    { rubricId, rule, readings, merits: found = [] }: EvaluationTrialDto,
  ): Promise<EvaluationTrialResultDto> {
    const { definition } = await this.rubrics.readable(actor, rubricId);
    const tried = readings.map((reading) => {
      const scores = mergedScores(definition, {}, reading.scores);
      return {
        scores,
        isThird: Boolean(reading.isThird),
        problems: readingProblems(definition, { scores, comments: {} }).filter(({ target }) =>
          target.startsWith('score:'),
        ),
      };
    });
    const merits = Object.fromEntries(
      (definition.merits ?? []).map((merit) => {
        const { amount = 0, values = [] } = found.find(({ id }) => id === merit.id) ?? {};
        return [merit.id, meritPoints(merit, { amount, values })];
      }),
    );
    const complete = tried.filter(({ problems }) => problems.length === 0);
    const counted = countedReadings(definition, complete, rule);
    const scoresOf = (some: typeof counted): Scores[] => some.map(({ scores }) => scores);

    return {
      readings: tried.map((reading) => ({
        total: readingTotal(definition, validScores(definition, reading.scores)),
        problems: reading.problems,
        counts: counted.includes(reading),
      })),
      merits,
      disagree: readingsDisagree(definition, scoresOf(complete.filter(({ isThird }) => !isThird))),
      result:
        complete.length > 0
          ? projectScore(definition, scoresOf(counted), scoresOf(complete), merits)
          : null,
    };
  }
}

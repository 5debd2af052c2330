import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { maxTotal, pointsFault, readingTotal } from '#convocatorias/rubrics/score';
import { seatingOf } from '#evaluations/assignment/convocatoria-seating';
import type { Roster } from '#evaluations/assignment/roster';
import { evaluationsWithNames } from '#evaluations/evaluation-views.service';
import { pendingThird } from '#evaluations/pending-readings';
import { missingReadings, type Seat, type Standing } from '#evaluations/standing';
import { criteriaOf, isScored, type RubricDefinition } from '#model/convocatorias/rubric';
import type { Evaluation, Scores } from '#model/evaluations/evaluation.entity';
import { Project } from '#model/proyectos/project.entity';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { evaluationIs } from '#model/status-sql';
import { fullName } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { manyInBatches } from '#platform/database/batches';
import { Keys } from '#platform/keys/keys';
import { flatMapInTurns } from '#platform/workers/in-turns';
import { toProjectRef } from '#proyectos/project-views.service';
import { FINDING_KINDS, type FindingDto, type IntegrityDto } from './oversight.dto.js';
import { severityOf } from './severity.js';
import { alterationOf, gapInWords, historyGaps } from './tampering.js';

@Injectable()
export class IntegrityService {
  constructor(
    private readonly db: EntityManager,
    private readonly keys: Keys,
  ) {}

  /** Reads from one snapshot, and leaves out the projects in which the caller has a stake. */
  check(actor: Actor, convocatoriaId: number): Promise<IntegrityDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const { roster, standings } = await seatingOf(tx, actor, convocatoriaId);
      const sent = await manyInBatches(
        evaluationsWithNames(tx, actor)
          .andWhere(`convocatoria.id = :convocatoriaId AND ${evaluationIs('enviada')}`, {
            convocatoriaId,
          })
          .orderBy('evaluation.id'),
      );
      const findings = [
        ...(await flatMapInTurns(sent, (evaluation) => this.tampering(actor, evaluation))),
        ...(await missingFromHistory(tx, actor, convocatoriaId)),
        ...(await flatMapInTurns(standings, (standing) => looseEnds(actor, roster, standing))),
      ];

      const names = new Map(sent.map(({ evaluator }) => [evaluator.id, fullName(evaluator)]));
      const rated = await flatMapInTurns(
        sent,
        ({ evaluatorId, projectId, rubric: { definition }, scores }) => {
          if (!isReadable(definition, scores)) return [];
          const percent = (100 * readingTotal(definition, scores)) / maxTotal(definition);
          return { evaluatorId, projectId, percent };
        },
      );
      return {
        checked: sent.length,
        findings: findings.sort(
          (a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind),
        ),
        severity: severityOf(rated).map(({ evaluatorId: id, ...figures }) => ({
          id,
          name: names.get(id) ?? '',
          ...figures,
        })),
      };
    });
  }

  private tampering(actor: Actor, evaluation: Evaluation): FindingDto[] {
    const { id: evaluationId, project, evaluator } = evaluation;
    const alteration = alterationOf(this.keys, evaluation);
    if (!alteration) return [];
    const message = `La evaluación de ${fullName(evaluator)} ${alteration.message}`;
    return [{ ...alteration, evaluationId, project: toProjectRef(actor, project), message }];
  }
}

async function missingFromHistory(
  db: EntityManager,
  actor: Actor,
  convocatoriaId: number,
): Promise<FindingDto[]> {
  const gaps = await historyGaps(db, convocatoriaId);
  const projects = await db.findBy(Project, { id: Any(gaps.map(({ projectId }) => projectId)) });
  return gaps.flatMap((gap) => {
    const project = projects.find(({ id }) => id === gap.projectId) as Project;
    if (hasStakeIn(actor.userId, project)) return [];
    return {
      kind: 'history',
      evaluationId: gap.counts ? gap.evaluationId : null,
      project: toProjectRef(actor, project),
      message: gapInWords(gap),
    };
  });
}

function isReadable(rubric: RubricDefinition, scores: Scores): boolean {
  return criteriaOf(rubric)
    .filter(isScored)
    .every((criterion) => !pointsFault(criterion, scores[criterion.id]));
}

function looseEnds(actor: Actor, roster: Roster, standing: Standing): FindingDto[] {
  const { project, seats, outdated, unsentThird, expected } = standing;
  const finding = (
    kind: FindingDto['kind'],
    message: string,
    evaluationId: number | null = null,
  ): FindingDto => ({ kind, message, evaluationId, project: toProjectRef(actor, project) });
  const nameOf = ({ evaluatorId }: Seat): string =>
    fullName(
      roster.reader(evaluatorId)?.user ?? {
        firstName: 'Una cuenta que ya no evalúa',
        lastName: '',
      },
    );
  const missing = missingReadings(standing);
  const third = pendingThird(standing);

  return [
    ...seats.flatMap((seat) => {
      const reader = roster.reader(seat.evaluatorId);
      const obstacle = reader
        ? roster.conflictOf(reader, project)
        : seat.status !== 'enviada' && 'Su evaluación sigue sin enviar.';
      return obstacle ? [finding('conflict', `${nameOf(seat)}. ${obstacle}`, seat.id)] : [];
    }),
    ...(missing > 0
      ? [finding('missing', `Tiene ${expected - missing} de ${expected} evaluaciones.`)]
      : []),
    ...(third ? [finding('discrepancy', third, unsentThird?.id)] : []),
    ...outdated.map((seat) =>
      finding(
        'outdated',
        `${nameOf(seat)} evaluó una versión anterior, y no la ha confirmado ni revisado.`,
        seat.id,
      ),
    ),
  ];
}

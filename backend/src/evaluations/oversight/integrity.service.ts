import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import {
  exactTotal,
  maxTotal,
  pointsFault,
  readingTotal,
} from '../../convocatorias/rubrics/score.js';
import { criteriaOf, isScored, type RubricDefinition } from '../../model/convocatorias/rubric.js';
import type { Evaluation, Scores } from '../../model/evaluations/evaluation.entity.js';
import { fullName } from '../../model/users/user.entity.js';
import type { Actor } from '../../platform/access/actor.js';
import { Keys } from '../../platform/keys/keys.js';
import { toProjectRef } from '../../proyectos/project-views.service.js';
import { seatingOf } from '../assignment/call-seating.js';
import type { Roster } from '../assignment/roster.js';
import { evaluationsWithNames } from '../evaluation-views.service.js';
import { sealedContent } from '../reading-rules.js';
import { missingReadings, type Seat, type Standing } from '../standing.js';
import { FINDING_KINDS, type FindingDto, type IntegrityDto } from './oversight.dto.js';
import { severityOf } from './severity.js';

@Injectable()
export class IntegrityService {
  constructor(
    private readonly database: DataSource,
    private readonly keys: Keys,
  ) {}

  /** From one snapshot. It leaves out the projects in which the caller has a stake. */
  check(actor: Actor, callId: number): Promise<IntegrityDto> {
    return this.database.transaction('REPEATABLE READ', async (tx) => {
      const { roster, standings } = await seatingOf(tx, actor, callId);
      const sent = await evaluationsWithNames(tx, actor)
        .andWhere(`call.id = :callId AND evaluation.status = 'enviada'`, { callId })
        .orderBy('evaluation.id')
        .getMany();
      const findings = [
        ...sent.flatMap((evaluation) => this.tampering(actor, evaluation)),
        ...standings.flatMap((standing) => looseEnds(actor, roster, standing)),
      ];

      const names = new Map(sent.map(({ evaluator }) => [evaluator.id, fullName(evaluator)]));
      const rated = sent
        .filter(({ rubric, scores }) => isReadable(rubric.definition, scores))
        .map(({ evaluatorId, projectId, rubric: { definition }, scores }) => ({
          evaluatorId,
          projectId,
          percent: (100 * readingTotal(definition, scores)) / maxTotal(definition),
        }));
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
    const {
      id: evaluationId,
      project,
      evaluator,
      rubric: { definition },
      scores,
      total,
      seal,
    } = evaluation;
    const finding = (kind: 'seal' | 'total', message: string): FindingDto[] => [
      {
        kind,
        evaluationId,
        project: toProjectRef(actor, project),
        message: `La evaluación de ${fullName(evaluator)} ${message}`,
      },
    ];
    if (seal !== this.keys.seal(sealedContent(evaluation)))
      return finding('seal', 'no coincide con su sello: se ha alterado fuera del portal.');
    return exactTotal(definition, scores) === total
      ? []
      : finding(
          'total',
          'ya no suma lo que sumaba al enviarse: se ha alterado el total o la rúbrica.',
        );
  }
}

function isReadable(rubric: RubricDefinition, scores: Scores): boolean {
  return criteriaOf(rubric)
    .filter(isScored)
    .every((criterion) => !pointsFault(criterion, scores[criterion.id]));
}

function looseEnds(actor: Actor, roster: Roster, standing: Standing): FindingDto[] {
  const { project, seats, outdated, unsettled, thirdDue, expected } = standing;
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
    ...(unsettled
      ? [
          finding(
            'discrepancy',
            thirdDue
              ? 'Necesita una tercera lectura, y nadie la tiene asignada.'
              : 'Su tercera lectura sigue sin enviar.',
          ),
        ]
      : []),
    ...outdated.map((seat) =>
      finding(
        'outdated',
        `${nameOf(seat)} evaluó una versión anterior, y no la ha confirmado ni revisado.`,
        seat.id,
      ),
    ),
  ];
}

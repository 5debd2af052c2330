import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { maxTotal, pointsFault, readingTotal } from '#convocatorias/rubrics/score';
import { seatingOf } from '#evaluations/assignment/convocatoria-seating';
import type { Roster } from '#evaluations/assignment/roster';
import { pendingThird } from '#evaluations/pending-readings';
import { missingReadings, type Seat, type Standing } from '#evaluations/standing';
import { isScored, type RubricDefinition } from '#model/convocatorias/rubric';
import type { Scores } from '#model/evaluations/evaluation.entity';
import { type ProjectBrief, projectsInFull } from '#model/proyectos/project-brief';
import type { Project } from '#model/proyectos/project.entity';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import type { SearchQueryDto } from '#platform/http/common.dto';
import { computedPage } from '#platform/http/computed-page';
import { Keys } from '#platform/keys/keys';
import { flatMapInTurns } from '#platform/workers/in-turns';
import { toProjectRef } from '#proyectos/project-views.service';
import { FINDING_KINDS, type FindingDto, type IntegrityDto } from './oversight.dto.js';
import { type RubricOf, rubricsOf, type SentReading, SentReadings } from './sent-readings.js';
import { type RatedReading, severityOf } from './severity.js';
import { alterationGiven, gapInWords, type HistoryGap, historyGaps } from './tampering.js';

type Finding = Omit<FindingDto, 'project'> & { projectId: number };

@Injectable()
export class IntegrityService {
  private readonly sent: SentReadings;

  constructor(
    private readonly db: EntityManager,
    keys: Keys,
  ) {
    this.sent = new SentReadings(keys);
  }

  /** Reads from one snapshot, and leaves out the projects in which the caller has a stake. */
  check(actor: Actor, convocatoriaId: number, query: SearchQueryDto = {}): Promise<IntegrityDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const { roster, standings, submitted } = await seatingOf(tx, actor, convocatoriaId);
      const others = submitted.filter((project) => !hasStakeIn(actor.userId, project));
      const projects = new Map(others.map((project) => [project.id, project]));
      const isShown = ({ projectId }: { projectId: number }): boolean => projects.has(projectId);
      const sent = (await this.sent.of(tx, convocatoriaId)).filter(isShown);
      const names = await evaluatorNames(tx, sent);
      const rubricOf = await rubricsOf(tx, sent);
      const altered = [
        ...(await flatMapInTurns(sent, (reading) => tampering(reading, rubricOf(reading), names))),
        ...(await historyGaps(tx, convocatoriaId)).filter(isShown).map(missingFromHistory),
      ];
      const findings = altered
        .concat(await flatMapInTurns(standings, (standing) => looseEnds(roster, standing)))
        .sort((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind));

      const { items, total } = await computedPage(findings, query, ({ projectId, message }) => {
        const { registryNumber, title } = projects.get(projectId) as ProjectBrief;
        return `${registryNumber} ${title} ${message}`;
      });
      const named = await projectsInFull(
        tx,
        items.map(({ projectId }) => projectId),
      );
      return {
        ...{ checked: sent.length, total, found: findings.length, altered: altered.length },
        findings: items.map(({ kind, message, evaluationId }, index) => ({
          kind,
          message,
          evaluationId,
          project: toProjectRef(actor, named[index] as Project),
        })),
        severity: severityOf(await rated(sent, rubricOf)).map(
          ({ evaluatorId: id, ...figures }) => ({
            id,
            name: names.get(id) ?? '',
            ...figures,
          }),
        ),
      };
    });
  }
}

function tampering(
  reading: SentReading,
  rubric: RubricDefinition,
  names: Map<number, string>,
): Finding[] {
  const { id: evaluationId, projectId, evaluatorId, isSealed } = reading;
  const alteration = alterationGiven(isSealed, rubric, reading);
  if (!alteration) return [];
  const message = `La evaluación de ${names.get(evaluatorId)} ${alteration.message}`;
  return [{ kind: alteration.kind, message, evaluationId, projectId }];
}

async function evaluatorNames(
  db: EntityManager,
  sent: readonly SentReading[],
): Promise<Map<number, string>> {
  const evaluators = await db.find(User, {
    select: { id: true, firstName: true, lastName: true },
    where: { id: Any([...new Set(sent.map(({ evaluatorId }) => evaluatorId))]) },
  });
  return new Map(evaluators.map((user) => [user.id, fullName(user)]));
}

function missingFromHistory(gap: HistoryGap): Finding {
  const evaluationId = gap.counts ? gap.evaluationId : null;
  return { kind: 'history', message: gapInWords(gap), evaluationId, projectId: gap.projectId };
}

function rated(sent: readonly SentReading[], rubricOf: RubricOf): Promise<RatedReading[]> {
  const maxima = new Map([...new Set(sent.map(rubricOf))].map((one) => [one, maxTotal(one)]));
  return flatMapInTurns(sent, (reading) => {
    const { evaluatorId, projectId, scores } = reading;
    const rubric = rubricOf(reading);
    if (!isReadable(rubric, scores)) return [];
    const percent = (100 * readingTotal(rubric, scores)) / (maxima.get(rubric) as number);
    return { evaluatorId, projectId, percent };
  });
}

function isReadable(rubric: RubricDefinition, scores: Scores): boolean {
  return rubric.sections.every(({ criteria }) =>
    criteria.every((one) => !isScored(one) || !pointsFault(one, scores[one.id])),
  );
}

function looseEnds(roster: Roster, standing: Standing<ProjectBrief>): Finding[] {
  const { project, seats, outdated, unsentThird, expected } = standing;
  const finding = (
    kind: FindingDto['kind'],
    message: string,
    evaluationId: number | null = null,
  ): Finding => ({ kind, message, evaluationId, projectId: project.id });
  const nameOf = ({ evaluatorId }: Seat): string =>
    fullName(
      roster.reader(evaluatorId)?.user ?? {
        firstName: 'Una cuenta que ya no evalúa',
        lastName: '',
      },
    );
  const missing = missingReadings(standing);
  const third = pendingThird(standing);

  const findings: Finding[] = [];
  for (const seat of seats) {
    const reader = roster.reader(seat.evaluatorId);
    const obstacle = reader
      ? roster.conflictOf(reader, project)
      : seat.status !== 'enviada' && 'Su evaluación sigue sin enviar.';
    if (obstacle) findings.push(finding('conflict', `${nameOf(seat)}. ${obstacle}`, seat.id));
  }
  if (missing > 0)
    findings.push(finding('missing', `Tiene ${expected - missing} de ${expected} evaluaciones.`));
  if (third) findings.push(finding('discrepancy', third, unsentThird?.id));
  for (const seat of outdated) {
    const message = `${nameOf(seat)} evaluó una versión anterior, y no la ha confirmado ni revisado.`;
    findings.push(finding('outdated', message, seat.id));
  }
  return findings;
}

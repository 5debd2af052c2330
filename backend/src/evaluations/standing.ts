import { Any, type EntityManager } from 'typeorm';
import { countedReadings, isUnsettled } from '#convocatorias/rubrics/third-reading';
import { Rubric } from '#model/convocatorias/rubric.entity';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import { LIVE_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { ReadingWaiver } from '#model/evaluations/reading-waiver.entity';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import type { Project } from '#model/proyectos/project.entity';
import { evaluationIs } from '#model/status-sql';
import { idList, isAmong } from '#platform/database/many-ids';
import { RememberedRows } from '#platform/database/remembered-rows';
import { groupedBy } from '#platform/grouped';
import { found } from '#platform/http/api-error';
import { stampOf } from '#platform/saves/seen';
import { mapInTurns } from '#platform/workers/in-turns';

export type Seat = Readonly<
  Pick<
    Evaluation,
    | 'id'
    | 'projectId'
    | 'evaluatorId'
    | 'status'
    | 'scores'
    | 'isThird'
    | 'publishedAt'
    | 'byHand'
    | 'projectVersionId'
  >
>;

const SEATS = new RememberedRows<Seat>({
  table: 'evaluation',
  columns: `id, project_id AS "projectId", evaluator_id AS "evaluatorId", status, scores, is_third AS "isThird",
    published_at AS "publishedAt", by_hand AS "byHand", project_version_id AS "projectVersionId"`,
  keep: (seat) => seat,
  bytesOf: ({ scores }) => 400 + 30 * Object.keys(scores).length,
});

const IS_LIVE = evaluationIs(...LIVE_EVALUATION_STATUSES);

/** Where a project's evaluation stands. Assignment, integrity and the ranking all read it from here. */
export interface Standing<P extends ProjectBrief = Project> {
  project: P;
  rubric: Rubric;
  /** The evaluations that take up a seat, proposed ones included. */
  seats: Seat[];
  sent: Seat[];
  counted: readonly Seat[];
  /** How many ordinary readings it waits for, and how many of those have nobody in their seat. */
  expected: number;
  emptySeats: number;
  /** The decision to do without the missing readings. */
  waiver: ReadingWaiver | null;
  /** Its readings disagree, and no third has been sent. */
  unsettled: boolean;
  /** It is unsettled, and nobody has the third reading yet. */
  thirdDue: boolean;
  /** A third reading that is not sent. It can change the score even if the others now agree. */
  unsentThird: Seat | undefined;
  outdated: Seat[];
}

export async function standingsOf<P extends ProjectBrief>(
  db: EntityManager,
  projects: readonly P[],
): Promise<Standing<P>[]> {
  const ids = projects.map(({ id }) => id);
  const rubrics = await db.findBy(Rubric, {
    id: Any([...new Set(projects.map(({ projectType }) => projectType.rubricId ?? 0))]),
  });
  const waivers = new Map(
    (await db.findBy(ReadingWaiver, { projectId: Any(ids) })).map((waiver) => [
      waiver.projectId,
      waiver,
    ]),
  );
  const seats = await SEATS.where(db, `${isAmong('project_id')} AND ${IS_LIVE}`, idList(ids));
  const seatsOf = groupedBy(seats.values(), (seat) => seat.projectId);
  return mapInTurns(projects, (project) => {
    const rubric = found(
      rubrics.find(({ id }) => id === project.projectType.rubricId),
      'la rúbrica',
    );
    return standingFrom(
      project,
      rubric,
      seatsOf.get(project.id) ?? [],
      waivers.get(project.id) ?? null,
    );
  });
}

export function standingFrom<P extends ProjectBrief>(
  project: P,
  rubric: Rubric,
  seats: Seat[],
  recordedWaiver: ReadingWaiver | null,
): Standing<P> {
  const { evaluatorsPerProject, thirdReadingRule } = project.convocatoria;
  const sent = seats.filter(({ status }) => status === 'enviada');
  const ordinary = seats.filter(({ isThird }) => !isThird).length;
  // A project needs at least one reading, so a waiver lapses when none is left.
  const waiver = sent.length > 0 ? recordedWaiver : null;
  const expected = Math.max(ordinary, waiver?.readings ?? evaluatorsPerProject);
  const unsettled = isUnsettled(rubric.definition, sent);
  return {
    project,
    rubric,
    seats,
    sent,
    expected,
    waiver,
    unsettled,
    counted: countedReadings(rubric.definition, sent, thirdReadingRule),
    emptySeats: expected - ordinary,
    thirdDue: unsettled && !seats.some(({ isThird }) => isThird),
    unsentThird: seats.find(({ isThird, status }) => isThird && status !== 'enviada'),
    outdated: sent.filter(({ projectVersionId }) => projectVersionId !== project.versionInForceId),
  };
}

export function missingReadings({ expected, sent }: Standing<ProjectBrief>): number {
  return expected - sent.filter(({ isThird }) => !isThird).length;
}

/** What an edit of the project's seats rests on: who has them, and which are sent. */
export function seatsStamp({ seats }: Pick<Standing, 'seats'>): string {
  return stampOf(seats.map(({ id, status }) => [id, status === 'enviada']));
}

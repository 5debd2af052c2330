import { Any, type EntityManager } from 'typeorm';
import { maxWithMerits } from '#convocatorias/rubrics/score';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { criteriaOf } from '#model/convocatorias/rubric';
import { type Comments, Evaluation } from '#model/evaluations/evaluation.entity';
import { meritsTotal, type ProjectMerit } from '#model/merits/project-merits';
import { type MeritResult, type Outcome } from '#model/resoluciones/list-content';
import { inBatches } from '#platform/database/batches';
import { formatScore } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';
import {
  type Competitor,
  contestOf,
  type ContestTerms,
  isRunning,
  outcomeOfPlacing,
} from './contest.js';
import {
  type Applicant,
  applicantsOf,
  type ConvocatoriaTable,
  type Entry,
  headingOf,
  inListOrder,
  plainEntry,
  withDecision,
} from './convocatoria-table.js';
import { type Placing } from './ranking.js';

interface Options extends ContestTerms {
  /** The readers' comments are long, and only a list that is being published needs them. */
  withComments?: boolean;
}

const HELD = 'Conserva su puesto, con la puntuación que tenía, mientras se revisa su evaluación.';

/** Before the resolución: every submitted project, ranked if it is admitted and has a sent reading. */
export async function scoredTable(
  db: EntityManager,
  convocatoria: Convocatoria,
  options: Options,
): Promise<ConvocatoriaTable> {
  const { terms, rule, withComments } = options;
  const applicants = await applicantsOf(db, convocatoria.id);
  const projects = applicants.map(({ project }) => project);
  const { pools, placings, unsettled } = await contestOf(db, convocatoria, projects, options);
  const placed = new Map(placings.map((one) => [one.entrant.standing.project.id, one]));
  const comments = withComments ? await commentsOn(db, [...placed.keys()]) : undefined;

  const entries = await mapInTurns(applicants, (applicant) => {
    const { project } = applicant;
    const placing = placed.get(project.id);
    if (placing) return rankedEntry(applicant, placing, comments);
    return plainEntry(applicant, isRunning(project) ? 'pendiente' : (project.status as Outcome));
  });
  return {
    heading: headingOf(
      { title: convocatoria.title, credit: terms.credit, allocationRule: rule },
      pools,
      entries.filter(({ project }) => !isRunning(project)),
    ),
    entries: inListOrder(pools, entries),
    unsettled,
  };
}

/** Gives the comments of each evaluation, by its id. */
async function commentsOn(db: EntityManager, projectIds: number[]): Promise<Map<number, Comments>> {
  const sent = await inBatches(projectIds, (ids) =>
    db.find(Evaluation, {
      select: { id: true, comments: true },
      where: { projectId: Any(ids), status: 'enviada' },
    }),
  );
  return new Map(sent.map(({ id, comments }) => [id, comments]));
}

export function rankedEntry(
  applicant: Applicant,
  placing: Placing<Competitor>,
  comments?: Map<number, Comments>,
): Entry {
  const { entrant, position, score, criteria, awarded, notes, creditLeft } = placing;
  const { standing, budget, rubric, isHeld, meritResults, proposal, poolId } = entrant;
  const merits = meritResults && meritsTotal(meritResults);
  const { project, row } = plainEntry(applicant, outcomeOfPlacing(placing));
  const explanation =
    merits === undefined
      ? placing.explanation
      : `${scoreInWords(score, merits)} ${placing.explanation}`;
  Object.assign(row, { poolId, position, score, eligible: budget.total, awarded, notes });
  if (meritResults) row.merits = merits;
  const entry: Entry = {
    project,
    row,
    detail: {
      creditLeft,
      explanation: isHeld ? HELD : explanation,
      maxScore: maxWithMerits(rubric),
      readings: standing.counted.length,
      struckLines: budget.struck,
      criteria: criteriaOf(rubric).map(({ id, title, maxPoints, weight }) => ({
        title,
        maxPoints,
        weight,
        score: criteria[id] ?? null,
        // They are in alphabetical order, which does not tell who wrote which.
        comments: standing.counted
          .flatMap((seat) => comments?.get(seat.id)?.[id]?.trim() || [])
          .sort(),
      })),
    },
  };
  if (meritResults) entry.detail.merits = meritResults.map(toMeritResult);
  // An amount and conditions mean nothing for a project that misses a minimum.
  return proposal && position !== null ? withDecision(entry, proposal) : entry;
}

function scoreInWords(score: number, merits: number): string {
  return `Suma ${formatScore(score - merits)} puntos de la evaluación y ${formatScore(merits)} de méritos.`;
}

function toMeritResult({
  merit: { title, maxPoints },
  points,
  computed,
  basis,
  reason,
}: ProjectMerit): MeritResult {
  return { title, maxPoints, points, basis, correction: reason ? { computed, reason } : null };
}

import { Any, type EntityManager } from 'typeorm';
import { maxWithMerits } from '#convocatorias/rubrics/score';
import { Roster } from '#evaluations/assignment/roster';
import { standingsBeforeReopening } from '#evaluations/before-reopening';
import { pendingOf } from '#evaluations/pending-readings';
import { type Standing, standingsOf } from '#evaluations/standing';
import { ProposedAward } from '#model/committee/proposed-award.entity';
import type { AllocationRule, Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { criteriaOf } from '#model/convocatorias/rubric';
import { type Comments, Evaluation } from '#model/evaluations/evaluation.entity';
import {
  AWAITS_VALIDATION,
  awaitsValidation,
  meritsOf,
  meritsTotal,
  pointsByMerit,
  type ProjectMerit,
} from '#model/merits/project-merits';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { AWAITS_ADMISSION, type MeritResult, type Outcome } from '#model/resoluciones/list-content';
import { openSubsanaciones } from '#model/subsanaciones/subsanacion.scope';
import { inBatches } from '#platform/database/batches';
import { formatScore } from '#platform/text/spanish';
import { flatMapInTurns, inTurns, mapInTurns } from '#platform/workers/in-turns';
import {
  type Applicant,
  applicantsOf,
  type ConvocatoriaTable,
  type Entry,
  headingOf,
  inListOrder,
  plainEntry,
  type Unsettled,
  withDecision,
} from './convocatoria-table.js';
import { type EligibleBudget, eligibleBudget, strikesOn } from './eligible-budget.js';
import { type CreditTerms, placesOf, poolIdOf, poolsOf, withAwarded } from './pools.js';
import { type Entrant, type Placing, rank, type Scored, scored } from './ranking.js';

interface Competitor extends Entrant {
  applicant: Applicant;
  standing: Standing;
  budget: EligibleBudget;
  meritResults: ProjectMerit[] | undefined;
  proposal: ProposedAward | undefined;
  /** A reading of it has been reopened, and it competes as it stood before. */
  isHeld: boolean;
}

interface Options {
  terms: CreditTerms;
  rule: AllocationRule;
  /** The readers' comments are long, and only a list that is being published needs them. */
  withComments?: boolean;
}

const HELD = 'Conserva su puesto, con la puntuación que tenía, mientras se revisa su evaluación.';

/** Before the resolución: every submitted project, ranked if it is admitted and has a sent reading. */
export async function scoredTable(
  db: EntityManager,
  convocatoria: Convocatoria,
  { terms, rule, withComments }: Options,
): Promise<ConvocatoriaTable> {
  const applicants = await applicantsOf(db, convocatoria.id);
  const competes = ({ project }: Applicant): boolean => COMPETING_STATUSES.includes(project.status);
  const running = applicants.filter(competes);
  const ids = running.map(({ project }) => project.id);
  const standings = await standingsOf(
    db,
    running.map(({ project }) => project),
  );
  const held = await standingsBeforeReopening(db, standings);
  const roster = await Roster.load(
    db,
    convocatoria,
    running.map(({ project }) => project),
  );
  const strikes = await strikesOn(db, ids);
  const proposals = new Map(
    (await db.findBy(ProposedAward, { projectId: Any(ids) })).map((one) => [one.projectId, one]),
  );
  const merits = await meritsOf(
    db,
    running.map(({ project }) => project),
  );
  const comments = withComments ? await commentsOn(db, ids) : new Map<number, Comments>();

  const competitors = await flatMapInTurns(
    running.entries(),
    ([index, applicant]): Scored<Competitor>[] => {
      const { project, version } = applicant;
      const current = standings[index] as Standing;
      const standing = held.get(project.id) ?? current;
      if (project.status !== 'admitido' || standing.sent.length === 0) return [];
      const budget = eligibleBudget(version.budget, strikes.get(project.id));
      return [
        scored({
          ...{ applicant, standing, budget },
          isHeld: held.has(project.id),
          registryNumber: project.registryNumber ?? 0,
          typeId: project.projectTypeId,
          eligible: budget.total,
          proposal: proposals.get(project.id),
          committeeAmount: proposals.get(project.id)?.amount ?? undefined,
          noMoney: project.projectType.noMoney,
          meritResults: merits.get(project.id),
          merits: pointsByMerit(merits.get(project.id)),
          rubric: standing.rubric.definition,
          readings: standing.counted.map(({ scores }) => scores),
          allReadings: standing.sent.map(({ scores }) => scores),
        }),
      ];
    },
  );

  const pools = poolsOf(terms);
  const ranked: Entry[] = [];
  for (const { id, credit } of pools) {
    const inPool = competitors.filter(
      ({ entrant }) => poolIdOf(terms.types, entrant.typeId) === id,
    );
    for await (const placing of inTurns(rank(inPool, credit, rule, placesOf(terms.types))))
      ranked.push(rankedEntry(placing, id, comments));
  }
  const out = await mapInTurns(
    applicants.filter((applicant) => !competes(applicant)),
    (applicant) => plainEntry(applicant, applicant.project.status as Outcome),
  );
  const competing = new Set(competitors.map(({ entrant }) => entrant.applicant));
  const unscored = await mapInTurns(
    running.filter((applicant) => !competing.has(applicant)),
    (applicant) => plainEntry(applicant, 'pendiente'),
  );
  return {
    heading: headingOf(
      { title: convocatoria.title, credit: terms.credit, allocationRule: rule },
      withAwarded(
        pools,
        ranked.map(({ row }) => row),
      ),
      out,
    ),
    entries: inListOrder(pools, [...ranked, ...unscored, ...out]),
    unsettled: await unsettledAmong(
      standings,
      roster,
      new Set((await openSubsanaciones(db, ids)).keys()),
      merits,
    ),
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

function rankedEntry(
  { entrant, outcome, position, score, criteria, awarded, notes, ...detail }: Placing<Competitor>,
  poolId: number | null,
  comments: Map<number, Comments>,
): Entry {
  const { applicant, standing, budget, rubric, isHeld, meritResults, proposal } = entrant;
  const merits = meritResults && meritsTotal(meritResults);
  const { project, row } = plainEntry(applicant, isHeld ? 'pendiente' : outcome);
  const entry: Entry = {
    project,
    row: {
      ...row,
      poolId,
      position,
      score,
      eligible: budget.total,
      awarded,
      notes,
      ...(meritResults && { merits }),
    },
    detail: {
      ...detail,
      ...(merits !== undefined && {
        merits: meritResults?.map(toMeritResult),
        explanation: `${scoreInWords(score, merits)} ${detail.explanation}`,
      }),
      ...(isHeld && { explanation: HELD }),
      maxScore: maxWithMerits(rubric),
      readings: standing.counted.length,
      struckLines: budget.struck,
      criteria: criteriaOf(rubric).map(({ id, title, maxPoints, weight }) => ({
        ...{ title, maxPoints, weight },
        score: criteria[id] ?? null,
        // They are in alphabetical order, which does not tell who wrote which.
        comments: standing.counted
          .flatMap((seat) => comments.get(seat.id)?.[id]?.trim() || [])
          .sort(),
      })),
    },
  };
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

function unsettledAmong(
  standings: readonly Standing[],
  roster: Roster,
  inSubsanacion: Set<number>,
  merits: Map<number, ProjectMerit[]>,
): Promise<Unsettled[]> {
  return flatMapInTurns(standings, (standing) => {
    const { project } = standing;
    const admitted = project.status === 'admitido';
    const reasons = [
      ...(admitted ? [] : [AWAITS_ADMISSION]),
      ...(inSubsanacion.has(project.id) ? ['Tiene una subsanación abierta.'] : []),
      ...(admitted && project.endorsementGap ? [project.endorsementGap] : []),
      ...(admitted ? pendingOf(standing, roster) : []),
      ...(admitted && awaitsValidation(merits.get(project.id)) ? [AWAITS_VALIDATION] : []),
    ];
    return reasons.length > 0 ? [{ project, reasons }] : [];
  });
}

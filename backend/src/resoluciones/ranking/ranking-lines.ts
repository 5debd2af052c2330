// A ranking's rows in their order, each with what its totals and its search need. Only those of the
// page that is asked for are then written out in full.
import type { EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { briefsOf, type ProjectBrief, projectsInFull } from '#model/proyectos/project-brief';
import { type Outcome, OUTCOMES, type Pool } from '#model/resoluciones/list-content';
import { mapInTurns } from '#platform/workers/in-turns';
import { type ContestTerms, contestOf, outcomeOfPlacing } from './contest.js';
import { type Applicant, asApplicants, type Entry, type Unsettled } from './convocatoria-table.js';
import { resolvedTable } from './resolved-table.js';
import { rankedEntry } from './scored-table.js';

export interface Line {
  project: ProjectBrief;
  poolId: number | null;
  position: number | null;
  score: number | null;
  outcome: Outcome;
  requested: number;
  awarded: number;
}

export interface RankingLines<L extends Line = Line> {
  pools: Pool[];
  lines: L[];
  unsettled: Unsettled<ProjectBrief>[];
  entriesOf(page: readonly L[]): Promise<Entry[]>;
}

/** An entry with no score is in the ranking only if it has been given an award all the same. */
function isRanked({ row: { score, awarded, outcome } }: Entry): boolean {
  return score !== null || awarded > 0 || outcome === 'concedido';
}

/** Pool by pool, in order of position, and then the ineligible by score. */
function inRankingOrder<L extends Line>(pools: readonly Pool[], lines: readonly L[]): L[] {
  const last = Number.MAX_SAFE_INTEGER;
  const compare = (a: L, b: L): number =>
    (a.position ?? last) - (b.position ?? last) ||
    (b.score ?? 0) - (a.score ?? 0) ||
    OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) ||
    (a.project.registryNumber ?? 0) - (b.project.registryNumber ?? 0);
  return pools.flatMap(({ id }) => lines.filter(({ poolId }) => poolId === id).sort(compare));
}

export async function scoredLines(
  db: EntityManager,
  convocatoria: Convocatoria,
  terms: ContestTerms,
): Promise<RankingLines> {
  const briefs = await briefsOf(db, convocatoria);
  const { pools, placings, unsettled } = await contestOf(db, convocatoria, briefs, terms);
  const lines = placings.map((placing) => {
    const { entrant, position, score, awarded } = placing;
    const { project } = entrant.standing;
    const [outcome, requested] = [outcomeOfPlacing(placing), project.requestedAmount ?? 0];
    return {
      project,
      poolId: entrant.poolId,
      position,
      score,
      outcome,
      requested,
      awarded,
      placing,
    };
  });
  const ranking: RankingLines<(typeof lines)[number]> = {
    pools,
    unsettled,
    lines: inRankingOrder(pools, lines),
    async entriesOf(page) {
      const ids = page.map(({ project }) => project.id);
      const applicants = await asApplicants(db, await projectsInFull(db, ids));
      return mapInTurns(page.entries(), ([index, { placing }]) =>
        rankedEntry(applicants[index] as Applicant, placing),
      );
    },
  };
  return ranking;
}

export async function resolvedLines(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<RankingLines> {
  const { heading, entries, unsettled } = await resolvedTable(db, convocatoria);
  const lines = entries.filter(isRanked).map((entry) => {
    const { poolId, position, score, outcome, requested, awarded } = entry.row;
    return { project: entry.project, poolId, position, score, outcome, requested, awarded, entry };
  });
  const ranking: RankingLines<(typeof lines)[number]> = {
    unsettled,
    pools: heading.pools,
    lines: inRankingOrder(heading.pools, lines),
    entriesOf: (page) => Promise.resolve(page.map(({ entry }) => entry)),
  };
  return ranking;
}

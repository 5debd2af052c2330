// Who competes for a call's credit, and where each stands. The ranking's pages and every list start here.
import { Any, type EntityManager } from 'typeorm';
import { type InsiderTest, insiderTestFor } from '#evaluations/assignment/insiders';
import { standingsBeforeReopening } from '#evaluations/before-reopening';
import { pendingOf } from '#evaluations/pending-readings';
import { type Standing, standingsOf } from '#evaluations/standing';
import { ProposedAward } from '#model/committee/proposed-award.entity';
import type { AllocationRule, Convocatoria } from '#model/convocatorias/convocatoria.entity';
import {
  AWAITS_VALIDATION,
  awaitsValidation,
  meritsOf,
  pointsByMerit,
  type ProjectMerit,
} from '#model/merits/project-merits';
import type { ProjectBrief } from '#model/proyectos/project-brief';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { outlinesOf, type VersionOutline } from '#model/proyectos/version-outlines';
import { AWAITS_ADMISSION, type Outcome, type Pool } from '#model/resoluciones/list-content';
import { withOpenSubsanacion } from '#model/subsanaciones/subsanacion.scope';
import { flatMapInTurns, mapInTurns } from '#platform/workers/in-turns';
import type { Unsettled } from './convocatoria-table.js';
import { type EligibleBudget, eligibleBudget, strikesOn } from './eligible-budget.js';
import { type CreditTerms, placesOf, poolIdOf, poolsOf, withAwarded } from './pools.js';
import { type Entrant, type Placing, rank, type Scored, scored } from './ranking.js';

export interface Competitor extends Entrant {
  standing: Standing<ProjectBrief>;
  poolId: number | null;
  budget: EligibleBudget;
  meritResults: ProjectMerit[] | undefined;
  proposal: ProposedAward | undefined;
  /** A reading of it has been reopened, and it competes as it stood before. */
  isHeld: boolean;
}

export interface Contest<P extends ProjectBrief> {
  pools: Pool[];
  /** The admitted projects that have a sent reading, pool by pool. */
  placings: Placing<Competitor>[];
  unsettled: Unsettled<P>[];
}

export interface ContestTerms {
  terms: CreditTerms;
  rule: AllocationRule;
}

export const isRunning = ({ status }: ProjectBrief): boolean => COMPETING_STATUSES.includes(status);

export function outcomeOfPlacing({ entrant, outcome }: Placing<Competitor>): Outcome {
  return entrant.isHeld ? 'pendiente' : outcome;
}

/** `submitted` is every submitted project of the call. */
export async function contestOf<P extends ProjectBrief>(
  db: EntityManager,
  convocatoria: Convocatoria,
  submitted: readonly P[],
  { terms, rule }: ContestTerms,
): Promise<Contest<P>> {
  const running = submitted.filter(isRunning);
  const ids = running.map(({ id }) => id);
  const standings = await standingsOf(db, running);
  const held = await standingsBeforeReopening(db, standings);
  const outlines = await outlinesOf(db, running);
  const strikes = await strikesOn(db, ids);
  const proposals = new Map(
    (await db.findBy(ProposedAward, { projectId: Any(ids) })).map((one) => [one.projectId, one]),
  );
  const merits = await meritsOf(db, running);

  const competitors = await flatMapInTurns(standings, (current): Scored<Competitor>[] => {
    const { id, status, registryNumber, projectType, versionInForceId } = current.project;
    const standing = held.get(id) ?? current;
    if (status !== 'admitido' || standing.sent.length === 0) return [];
    const lines = (outlines.get(versionInForceId) as VersionOutline).budget;
    const budget = eligibleBudget(lines, strikes.get(id));
    // The fields are named one by one because V8 builds an object slowly after a spread.
    return [
      scored({
        standing,
        budget,
        isHeld: held.has(id),
        registryNumber: registryNumber ?? 0,
        typeId: projectType.id,
        poolId: poolIdOf(terms.types, projectType.id),
        eligible: budget.total,
        proposal: proposals.get(id),
        committeeAmount: proposals.get(id)?.amount ?? undefined,
        noMoney: projectType.noMoney,
        meritResults: merits.get(id),
        merits: merits.has(id) ? pointsByMerit(merits.get(id)) : undefined,
        rubric: standing.rubric.definition,
        readings: standing.counted.map(({ scores }) => scores),
        allReadings: standing.sent.map(({ scores }) => scores),
      }),
    ];
  });

  const pools = poolsOf(terms);
  let placings: Placing<Competitor>[] = [];
  for (const { id, credit } of pools) {
    const inPool = competitors.filter(({ entrant }) => entrant.poolId === id);
    const ranked = rank(inPool, credit, rule, placesOf(terms.types));
    placings = placings.concat(await mapInTurns(ranked, (placing) => placing));
  }
  return {
    placings,
    pools: withAwarded(
      pools,
      placings.map(({ entrant, awarded }) => ({ poolId: entrant.poolId, awarded })),
    ),
    unsettled: await unsettledAmong(
      standings,
      await insiderTestFor(db, convocatoria.id, standings, outlines),
      await withOpenSubsanacion(db, convocatoria.id),
      merits,
    ),
  };
}

function unsettledAmong<P extends ProjectBrief>(
  standings: readonly Standing<P>[],
  isInsider: InsiderTest,
  inSubsanacion: Set<number>,
  merits: Map<number, ProjectMerit[]>,
): Promise<Unsettled<P>[]> {
  return flatMapInTurns(standings, (standing) => {
    const { project } = standing;
    const admitted = project.status === 'admitido';
    const reasons = admitted ? [] : [AWAITS_ADMISSION];
    if (inSubsanacion.has(project.id)) reasons.push('Tiene una subsanación abierta.');
    if (admitted) {
      if (project.endorsementGap) reasons.push(project.endorsementGap);
      reasons.push(...pendingOf(standing, isInsider));
      if (awaitsValidation(merits.get(project.id))) reasons.push(AWAITS_VALIDATION);
    }
    return reasons.length > 0 ? [{ project, reasons }] : [];
  });
}

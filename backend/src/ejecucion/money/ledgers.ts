import { Any, EntityManager } from 'typeorm';
import { budgetsOf } from '#ejecucion/changes/budgets';
import type { Budget } from '#ejecucion/changes/moved-budget';
import { planOf } from '#ejecucion/plan/stored-plan';
import { Closure, LedgerEntry } from '#model/ejecucion/ledger.entity';
import { ExecutionPlan } from '#model/ejecucion/plan.entity';
import { Project } from '#model/proyectos/project.entity';
import { Award } from '#model/resoluciones/award.entity';
import { groupedBy } from '#platform/grouped';
import { found } from '#platform/http/api-error';
import { stampOf } from '#platform/saves/seen';
import { mapInTurns } from '#platform/workers/in-turns';
import { type LedgerLine, ledgerLines, type LedgerTerms, standingEntries } from './ledger.js';

export interface ProjectLedger extends LedgerTerms {
  project: Project;
  plan: ExecutionPlan;

  /** All of them, reversals included, oldest first. */
  entries: LedgerEntry[];
  lines: LedgerLine[];
}

/** The ledgers of those of these projects that a resolución has decided. They are worked out on each reading. */
export async function ledgersOf(
  db: EntityManager,
  all: readonly Project[],
): Promise<ProjectLedger[]> {
  const projectId = Any(all.map(({ id }) => id));
  const awards = new Map(
    (await db.findBy(Award, { projectId })).map((award) => [award.projectId, award]),
  );
  const projects = all.filter(({ id }) => awards.has(id));
  const budgets = await budgetsOf(db, projects);
  const entriesOf = groupedBy(
    await db.find(LedgerEntry, { where: { projectId }, order: { id: 'ASC' } }),
    (entry) => entry.projectId,
  );
  const closures = new Map(
    (await db.findBy(Closure, { projectId })).map((closure) => [
      closure.projectId,
      closure.justified,
    ]),
  );
  const plans = new Map<number, ExecutionPlan>();
  for (const id of new Set(projects.map(({ convocatoriaId }) => convocatoriaId)))
    plans.set(id, await planOf(db, id));
  return mapInTurns(projects, (project) => {
    const { id, status, convocatoriaId } = project;
    const { amount, approvedAmount } = awards.get(id) as Award;
    const plan = plans.get(convocatoriaId) as ExecutionPlan;
    const entries = entriesOf.get(id) ?? [];
    const terms: LedgerTerms = {
      status,
      awarded: amount,
      budget: budgets.get(id) as Budget,
      advancePercent: plan.followsPayments ? plan.advancePercent : 0,
      approved:
        approvedAmount === null ? null : { amount: approvedAmount, byCenter: closures.get(id) },
    };
    return {
      ...terms,
      project,
      plan,
      entries,
      lines: ledgerLines(terms, standingEntries(entries)),
    };
  });
}

export async function ledgerOf(db: EntityManager, project: Project): Promise<ProjectLedger> {
  return found((await ledgersOf(db, [project]))[0], 'ninguna ayuda de ese proyecto');
}

export function ledgerStamp({ lines, entries }: ProjectLedger): string {
  return stampOf([lines, entries.map(({ id }) => id)]);
}

import { EntityManager } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { versionsInForce } from '#model/proyectos/versions-in-force';
import { mapInTurns } from '#platform/workers/in-turns';
import { eligibleBudget, strikesOn } from '#resoluciones/ranking/eligible-budget';
import { grantedChanges } from './granted-changes.js';
import { type Budget, budgetOf, withMove } from './moved-budget.js';

/** Each project's budget as it stands: its version in force, less what is struck, with the moves granted since. */
export async function budgetsOf(
  db: EntityManager,
  projects: readonly Project[],
): Promise<Map<number, Budget>> {
  const ids = projects.map(({ id }) => id);
  const versions = await versionsInForce(db, projects, {
    select: { id: true, projectId: true, centerId: true, partners: true, budget: true },
  });
  const strikes = await strikesOn(db, ids);
  const moves = await grantedChanges(db, ids, 'presupuesto');
  return new Map(
    await mapInTurns(versions, (version): [number, Budget] => {
      const { id, projectId } = version;
      const resolved = budgetOf({
        ...version,
        budget: eligibleBudget(version.budget, strikes.get(projectId)).lines,
      });
      const own = (moves.get(projectId) ?? []).filter(({ details }) => details.versionId === id);
      return [projectId, own.reduce((budget, { details }) => withMove(budget, details), resolved)];
    }),
  );
}

export async function budgetInPots(db: EntityManager, project: Project): Promise<Budget> {
  return (await budgetsOf(db, [project])).get(project.id) as Budget;
}

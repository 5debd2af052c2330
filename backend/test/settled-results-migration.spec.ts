// States that the release's backup does not hold, put back by hand as the release left them.
import { expect, it } from '@jest/globals';
import { SettleResults1798600000003 } from '#platform/migrations/1798600000003-settle-results';
import { readersOf } from './support/assignment.js';
import { assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, submittedProject } from './support/projects.js';
import { budgetLine } from './support/samples.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

async function migrateData() {
  for (const statement of (new SettleResults1798600000003() as any).statements)
    if (!statement.startsWith('ALTER')) await portal.database.query(statement);
}

it('frees the unsent seats of deactivated evaluators, and no other', async () => {
  const project = await admittedProject(portal);
  const [sent, unsent] = [
    await sentEvaluation(portal, project),
    await assignedEvaluation(portal, project),
  ];
  const active = await assignedEvaluation(portal, project);
  await portal.database.query('UPDATE app_user SET deactivated_at = now() WHERE id = ANY($1)', [
    [sent.evaluator.id, unsent.evaluator.id],
  ]);
  await migrateData();
  expect(await readersOf(portal, project)).toEqual([sent.evaluator.id, active.evaluator.id]);
});

it('unlocks the capped sections in a pending request on the budget', async () => {
  const budget = [budgetLine(400_000), budgetLine(100_000, 'viajes')];
  const project = await submittedProject(portal, { changes: { budget } });
  const { url } = await pendingSubsanacion(portal, project, ['title', 'budget:material']);
  await portal.database.query(`UPDATE subsanacion_item SET reveals = '{}'`);
  await migrateData();
  const { items } = await bodyOf(project.owner.get(url));
  expect(items.map(({ reveals }) => reveals)).toEqual([[], ['budget:viajes']]);
});

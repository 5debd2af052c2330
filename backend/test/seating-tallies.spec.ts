// The dashboard counts in SQL what the assignment works out from each standing.
import { expect, it } from '@jest/globals';
import type { TestConvocatoria } from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import { readingsOf, scoredProject, sentEvaluation } from './support/evaluations.js';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';
import { convocatoriaWithRubric, levels, points, rubricOf } from './support/rubrics.js';

const portal = usePortal();

async function bothCounts({ id, url }: TestConvocatoria): Promise<unknown[]> {
  const { gaps } = await bodyOf(portal.coordinador.get(`${url}/assignment`));
  const [task] = await tasksOf(portal.coordinador, 'assign_evaluators', id);
  return [
    gaps.filter(({ emptySeats }) => emptySeats > 0).length,
    gaps.filter(({ thirdDue }) => thirdDue).length,
    task?.detail,
  ];
}

it('finds the same empty seats and third readings', async () => {
  const rubric = rubricOf([points('idea', 99, { step: 0.5 }), levels('encaje', [0, 1], 0)]);
  const convocatoria = await convocatoriaWithRubric(portal, rubric);
  const scored = (...readings: [number, number][]) =>
    scoredProject(portal, {
      convocatoria,
      readings: readings.map(([idea, encaje]) => ({ idea, encaje })),
    });
  await scored([80, 1], [50.5, 1]);
  await scored([80, 0], [80, 0]);
  expect(await bothCounts(convocatoria)).toEqual([0, 0, undefined]);

  const disputed = await scored([80, 1], [50, 1]);
  await scored([80, 1], [80, 0]);
  await scored([80, 0]);
  await scored();
  expect(await bothCounts(convocatoria)).toEqual([
    2,
    2,
    'Faltan evaluadores en 2 proyectos. Falta la tercera lectura en 2 proyectos.',
  ]);

  await sentEvaluation(portal, disputed, { idea: 60, encaje: 1 });
  expect(await bothCounts(convocatoria)).toEqual([
    2,
    1,
    'Faltan evaluadores en 2 proyectos. Falta la tercera lectura en 1 proyecto.',
  ]);
});

it('reads a team again when its version has been rewritten', async () => {
  const { id, convocatoria } = await scoredProject(portal);
  const unsettled = async () =>
    (await bodyOf(portal.coordinador.get(`${convocatoria.url}/ranking`))).unsettled;
  expect(await unsettled()).toEqual([]);
  await portal.database.query(`BEGIN; SET LOCAL session_replication_role = replica;
    UPDATE project_version SET team = jsonb_build_array(jsonb_build_object('name', 'Otra', 'email',
      (SELECT email FROM app_user JOIN evaluation ON evaluator_id = app_user.id WHERE project_id = ${id} LIMIT 1)))
    WHERE project_id = ${id}; COMMIT`);
  expect(await unsettled()).toMatchObject([{ reasons: [expect.stringContaining('figura ahora')] }]);
});

it('reads a project’s people again when one of its authors changes their name', async () => {
  const project = await admittedProject(portal);
  const { evaluator } = await sentEvaluation(portal, project);
  const pending = async () => (await readingsOf(portal, project)).pending;
  const insider = expect.stringContaining('figura ahora');
  expect(await pending()).not.toContainEqual(insider);
  await portal.database.query(
    `UPDATE app_user SET (first_name, last_name) = (SELECT first_name, last_name FROM app_user WHERE id = $1) WHERE id = $2`,
    [evaluator.id, project.owner.id],
  );
  expect(await pending()).toContainEqual(insider);
});

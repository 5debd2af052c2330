import { expect, it } from '@jest/globals';
import { closeConvocatoria, type TestConvocatoria } from './support/convocatorias.js';
import { sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, submit, submittedProject } from './support/projects.js';
import {
  accept,
  allege,
  justify,
  publish,
  quickConvocatoria,
  rankedProjects,
} from './support/resolution.js';

const portal = usePortal();

const progressOf = ({ url }: TestConvocatoria) => bodyOf(portal.coordinador.get(`${url}/progress`));

async function phasesOf(convocatoria: TestConvocatoria) {
  const { projects } = await progressOf(convocatoria);
  return Object.fromEntries(Object.entries(projects).filter(([, count]) => count !== 0));
}

it('follows a project through the phases of its call, with the next task at each', async () => {
  const convocatoria = await quickConvocatoria(portal);
  const expectAt = async (phases: object, kinds: string[]) => {
    expect(await phasesOf(convocatoria)).toEqual(phases);
    expect((await progressOf(convocatoria)).tasks.map(({ kind }) => kind)).toEqual(kinds);
  };
  const project = await completeDraft(portal, { convocatoria });
  await expectAt({}, []);
  await bodyOf(submit(project));
  await expectAt({ admision: 1 }, ['admit_projects']);
  await bodyOf(portal.coordinador.post(`${project.url}/admit`));
  await expectAt({ evaluacion: 1 }, ['assign_evaluators']);
  await sentEvaluation(portal, project);
  await closeConvocatoria(portal, convocatoria);
  await expectAt({ clasificacion: 1 }, ['review_ranking']);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  await expectAt({ resolucion: 1 }, ['publish_final']);
  await bodyOf(publish(portal.coordinador, convocatoria, 'definitiva'));
  await expectAt({ ayudas: 1 }, []);
  await bodyOf(accept(project));
  expect(await phasesOf(convocatoria)).toEqual({ ejecucion: 1 });
  await justify(project, 100);
  await expectAt({ ejecucion: 1 }, ['review_justification']);
});

it('gives the first task of each kind with their number, and none of another call', async () => {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10 });
  const projects = await rankedProjects(portal, convocatoria, [1000, 2000]);
  await submittedProject(portal);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  for (const project of projects) await allege(project);
  expect(await progressOf(convocatoria)).toMatchObject({
    projects: { admision: 0, resolucion: 2 },
    tasks: [{ kind: 'answer_alegacion', subjectId: projects[0].id, count: 2 }],
  });
});

it('finds no call that the caller cannot see', async () => {
  await expectRefusal(
    portal.coordinador.get('/api/convocatorias/999999/progress'),
    404,
    'not_found',
  );
});

import { expect, it } from '@jest/globals';
import { closeConvocatoria, publishedConvocatoria } from './support/convocatorias.js';
import { runJobAt } from './support/deadlines.js';
import { textOf } from './support/downloads.js';
import {
  assign,
  assignedEvaluation,
  readingsOf,
  resend,
  sentEvaluation,
  type TestEvaluation,
} from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { admittedProject, type TestProject } from './support/projects.js';
import { publish, quickConvocatoria, rankedProjects } from './support/resolution.js';

const portal = usePortal();

const decide = ({ url }: TestEvaluation, act: string) =>
  bodyOf(portal.coordinador.post(`${url}/${act}`).send({ reason: 'Revísala' }));
const provisional = ({ convocatoria }: TestProject) =>
  publish(portal.coordinador, convocatoria, 'provisional');
const findingsOf = async ({ convocatoria }: TestProject) =>
  (await bodyOf(portal.coordinador.get(`${convocatoria.url}/integrity`))).findings;

/** Readings of 90 and 40, and a third is assigned. Then the first comes back as 45. */
async function agreeingAfterAll() {
  const convocatoria = await publishedConvocatoria(portal, { thirdReadingRule: 'dos_proximas' });
  const project = await admittedProject(portal, { convocatoria });
  const first = await sentEvaluation(portal, project, '27/27/18/18');
  await sentEvaluation(portal, project, '12/12/8/8');
  const third = await assignedEvaluation(portal, project);
  await decide(first, 'reopen');
  await bodyOf(resend(first, '14/13/9/9'));
  await closeConvocatoria(portal, convocatoria);
  return { project, third };
}

it('waits everywhere for a third reading, even once the others agree', async () => {
  const { project, third } = await agreeingAfterAll();
  const waits = expect.stringContaining('tercera lectura sigue sin enviar');
  expect((await readingsOf(portal, project)).pending).toEqual([waits]);
  expect(await findingsOf(project)).toMatchObject([{ evaluationId: third.id, message: waits }]);
  const { unsettled } = await bodyOf(portal.coordinador.get(`${project.convocatoria.url}/ranking`));
  expect(unsettled).toMatchObject([{ projectId: project.id, reasons: [waits] }]);
  await expectRefusal(provisional(project), 409, 'projects_unsettled');

  await bodyOf(resend(third, '27/27/18/18'));
  await decide(third, 'reopen');
  await expectRefusal(provisional(project), 409, 'projects_unsettled');
  await bodyOf(resend(third, '27/27/18/18'));
  expect((await bodyOf(provisional(project))).content.rows).toMatchObject([
    { outcome: 'concedido', score: 67.5 },
  ]);
});

it('goes on without a third reading that staff release, which can then no longer be sent', async () => {
  const { project, third } = await agreeingAfterAll();
  await decide(third, 'annul');
  expect((await bodyOf(provisional(project))).content.rows).toMatchObject([{ score: 42.5 }]);
  await expectRefusal(third.evaluator.post(`${third.url}/send`), 404, 'not_found');
  const another = await portal.signedIn('evaluador');
  await expectRefusal(assign(portal.coordinador, project, [another]), 409, 'list_published');
});

it('takes no reading that a published list was made without', async () => {
  const { project, third } = await agreeingAfterAll();
  // The first release published over it, which leaves this state behind.
  const setStatus = (status: string) =>
    portal.database.query('UPDATE evaluation SET status = $1 WHERE id = $2', [status, third.id]);
  await setStatus('anulada');
  await bodyOf(provisional(project));
  await setStatus('asignada');
  await expectRefusal(resend(third, '27/27/18/18'), 409, 'list_published');
});

it('calls a third reading that is only proposed by its name', async () => {
  const project = await admittedProject(portal);
  for (const points of ['27/27/18/18', '12/12/8/8']) await sentEvaluation(portal, project, points);
  const { id } = await portal.signedIn('corrector');
  const seat = { projectId: project.id, evaluatorIds: [id], unpublished: true };
  await bodyOf(portal.coordinador.post('/api/assignments').send(seat));

  const proposed = expect.stringContaining('propuesta');
  expect((await readingsOf(portal, project)).pending).toEqual([proposed]);
  expect(await findingsOf(project)).toMatchObject([{ message: proposed }]);
  await runJobAt(portal, '2026-03-03T09:00Z');
  const [digest] = await noticesOf(portal.coordinador, '');
  expect(digest.body).toContain('propuesta, sin publicar');
});

it('shows a project with reopened readings as pending, in its place, and moves nobody else', async () => {
  const convocatoria = await quickConvocatoria(portal, { credit: 500_000 });
  const first = await admittedProject(portal, { convocatoria });
  const reading = await sentEvaluation(portal, first, '30/30/20/20');
  const [second] = await rankedProjects(portal, convocatoria, [5000]);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(provisional(first));
  await decide(reading, 'reopen');

  const url = (document: string) => `${convocatoria.url}/publication/${document}?kind=definitiva`;
  const { content, changes } = await bodyOf(portal.coordinador.get(url('preview')));
  const held = [
    { projectId: first.id, outcome: 'pendiente', position: 1 },
    { projectId: second.id, outcome: 'reserva', position: 2, awarded: 0 },
  ];
  expect(content.rows).toMatchObject(held);
  expect(changes.map(({ after }) => after.projectId)).toEqual([first.id]);
  expect((await bodyOf(portal.coordinador.get(`${convocatoria.url}/ranking`))).items).toMatchObject(
    held,
  );
  expect(await textOf(portal.coordinador.get(url('pdf')))).toMatch(
    /Solicitudes pendientes \(1\).*Tiene 0 de 1 evaluaciones/,
  );
});

import { expect, it } from '@jest/globals';
import { runJobAt, tasksOf } from './support/deadlines.js';
import { assignedEvaluation } from './support/evaluations.js';
import { textOf } from './support/downloads.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { admittedProject, save, submittedProject } from './support/projects.js';
import { pendingSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();
const LAST_INSTANT = '2026-03-16T23:59:59.999Z';
const JUST_AFTER = '2026-03-17T00:00:00Z';
const read = ({ url }: { url: string }) => bodyOf(portal.coordinador.get(url));
const expire = ({ url }: { url: string }, by = portal.coordinador) => by.post(`${url}/expire`);

it('stays pending however often the job runs, and waits for a coordinador', async () => {
  const project = await submittedProject(portal);
  const request = await pendingSubsanacion(portal, project);
  const overdue = () =>
    idsOf(portal.coordinador.get(`/api/subsanation-requests?overdue=true&projectId=${project.id}`));
  expect(await overdue()).toEqual([]);
  for (const instant of [JUST_AFTER, '2026-09-01T09:00Z']) await runJobAt(portal, instant);
  expect(await read(request)).toMatchObject({ status: 'pendiente', term: { expired: true } });
  expect((await read(project)).status).toBe('presentado');
  expect(await overdue()).toEqual([request.id]);
  expect(await tasksOf(portal.coordinador, 'overdue_subsanacion', request.id)).toHaveLength(1);
});

it('declared vencida, leaves the project desistido and its readings annulled, until readmitted', async () => {
  const project = await admittedProject(portal);
  const reading = await assignedEvaluation(portal, project);
  const request = await pendingSubsanacion(portal, project);
  await portal.travelTo(LAST_INSTANT);
  await expectRefusal(expire(request), 409, 'term_running');
  await portal.travelTo(JUST_AFTER);
  await expectRefusal(expire(request, reading.evaluator), 403, 'forbidden');
  expect((await bodyOf(expire(request))).status).toBe('vencida');
  expect((await read(project)).status).toBe('desistido');
  expect((await read(reading)).status).toBe('anulada');
  expect(await noticesOf(project.owner, 'Solicitud desistida')).toHaveLength(1);
  await expectRefusal(project.owner.post(`${request.url}/respond`), 409, 'invalid_state');
  await expectRefusal(expire(request), 409, 'invalid_state');

  const readmit = portal.coordinador.post(`${project.url}/readmit`).send({ reason: 'De baja' });
  expect((await bodyOf(readmit)).status).toBe('admitido');
});

it("is not declared vencida by the project's own author", async () => {
  const owner = await portal.signedIn(['presentador', 'coordinador']);
  const request = await pendingSubsanacion(portal, await submittedProject(portal, { owner }));
  await portal.travelTo(JUST_AFTER);
  await expectRefusal(expire(request, owner), 403, 'own_project');
});

it('is either answered or declared vencida when both come at once', async () => {
  const project = await submittedProject(portal);
  const request = await pendingSubsanacion(portal, project);
  await portal.travelTo(JUST_AFTER);
  const replies = await Promise.all([
    project.owner.post(`${request.url}/respond`),
    expire(request),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect([(await read(request)).status, (await read(project)).status]).toEqual(
    replies[0].ok ? ['respondida', 'presentado'] : ['vencida', 'desistido'],
  );
});

it.each([
  [LAST_INSTANT, false],
  [JUST_AFTER, true],
])('answered at %s has a receipt, and is late: %s', async (instant, late) => {
  const project = await submittedProject(portal);
  const request = await pendingSubsanacion(portal, project);
  await portal.travelTo(instant);
  await bodyOf(save(project, { title: 'Corregido' }));
  const answer = await bodyOf(project.owner.post(`${request.url}/respond`));
  expect(answer).toMatchObject({ answeredLate: late, receiptVersion: 2 });
  const [{ body }] = await noticesOf(project.owner, 'Subsanación enviada');
  expect(body.includes('fuera de plazo')).toBe(late);
  const receipt = await textOf(project.owner.get(`${project.url}/receipt?version=2`));
  expect(receipt).toContain('Justificante de subsanación');
  expect(receipt).toContain(/verificación es (.+)\.$/.exec(body)![1]);

  await portal.travelTo('2026-03-18T10:00Z');
  await expectRefusal(expire(request), 409, 'invalid_state');
  expect((await bodyOf(verify(portal.coordinador, request))).status).toBe('verificada');
});

import { expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import { csvOf } from './support/downloads.js';
import { sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { admittedProject, save, type TestProject } from './support/projects.js';
import { totalsIn } from './support/reports.js';
import {
  accept,
  awardsOf,
  offer,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolve,
  resolvedProjects,
  resultOf,
} from './support/resolution.js';
import { budgetLine } from './support/samples.js';
import { asTestSubsanacion, openSubsanacionOf, verify } from './support/subsanaciones.js';

const portal = usePortal();

/** It asked for 8,500 €, had 500 struck, and has accepted the 4,000 that were left. */
async function partialAward() {
  const convocatoria = await quickConvocatoria(portal, {
    credit: 1_000_000,
    allocationRule: 'parcial',
  });
  const [first] = await rankedProjects(portal, convocatoria, [6000]);
  const project = await admittedProject(portal, {
    convocatoria,
    changes: { budget: [budgetLine(800_000), budgetLine(50_000, 'viajes')] },
  });
  const reading = await sentEvaluation(portal, project, '20/20/15/15');
  await bodyOf(
    portal.coordinador
      .put(`${project.url}/struck-lines`)
      .send({ lines: [{ lineId: 'viajes', reason: 'Turismo' }] }),
  );
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  await bodyOf(accept(project));
  return { first, project, reading, request: asTestSubsanacion(await openSubsanacionOf(project)) };
}

const totalInForce = async ({ url }: TestProject) =>
  (await bodyOf(portal.coordinador.get(url))).submitted.content.total;

it('asks for a budget that fits a partial award, and sends no evaluator back', async () => {
  const { first, project, reading, request } = await partialAward();
  const respond = () => project.owner.post(`${request.url}/respond`);
  const { workingCopy, problems } = await bodyOf(project.owner.get(project.url));
  expect(workingCopy.content.budget.map(({ id }) => id)).toEqual(['material']);
  expect((await bodyOf(project.owner.get(request.url))).items[0].message).toContain(
    `no es subvencionable: «${budgetLine(0, 'viajes').concept}»`,
  );
  expect(problems).toMatchObject([
    { target: 'budget', message: expect.stringMatching(/máximo es 4\.000,00/) },
  ]);
  await expectRefusal(respond(), 422, 'incomplete');
  await expectRefusal(save(project, { title: 'Otro proyecto' }), 409, 'locked');
  await expectRefusal(
    project.owner.post(`${project.url}/justification/send`),
    409,
    'subsanacion_open',
  );

  expect(await tasksOf(project.owner, 'reformulate_budget')).toHaveLength(1);

  await bodyOf(save(project, { budget: [budgetLine(400_000)] }));
  await bodyOf(respond());
  await expectRefusal(verify(reading.evaluator, request), 404, 'not_found');
  await bodyOf(verify(portal.coordinador, request));
  expect(await totalInForce(project)).toBe(400_000);
  expect(await resultOf(project)).toMatchObject({
    award: { partial: false },
    published: { row: { requested: 850_000 } },
  });
  expect((await bodyOf(reading.evaluator.get(reading.url))).outdated).toBe(false);
  expect(await noticesOf(reading.evaluator, 'Ha cambiado')).toEqual([]);

  await bodyOf(renounce(first));
  await bodyOf(offer(portal, first.convocatoria));
  expect((await resultOf(project)).award).toMatchObject({
    status: 'aceptado',
    amount: 800_000,
    partial: false,
  });
  expect(await totalInForce(project)).toBe(850_000);
  expect((await noticesOf(project.owner, 'Vuelve a regir'))[0].body).toContain('versión 1');
  const { balance } = await bodyOf(project.owner.get(`${project.url}/justification`));
  expect(balance.sections.map(({ budgeted }) => budgeted)).toEqual([800_000, 0]);
});

it('starts another round from the rejected budget, and drops it when the award is completed', async () => {
  const { first, project, request } = await partialAward();
  await bodyOf(save(project, { budget: [budgetLine(390_000)] }));
  await bodyOf(project.owner.post(`${request.url}/respond`));
  await bodyOf(verify(portal.coordinador, request, [false], { newRound: true }));
  expect(await openSubsanacionOf(project)).toMatchObject({ kind: 'reformulacion', round: 2 });
  expect((await bodyOf(project.owner.get(project.url))).workingCopy.content.total).toBe(390_000);
  expect(await totalInForce(project)).toBe(850_000);

  await bodyOf(renounce(first));
  await bodyOf(offer(portal, first.convocatoria));
  expect(await openSubsanacionOf(project)).toBeNull();
});

it('keeps the award when the request goes unanswered, and can ask again', async () => {
  const { project, request } = await partialAward();
  const askAgain = () => portal.coordinador.post(`${project.url}/reformulation`);
  await expectRefusal(askAgain(), 409, 'subsanacion_open');
  await portal.travelTo('2026-03-17T09:00Z');
  await bodyOf(portal.coordinador.post(`${request.url}/expire`));
  expect((await resultOf(project)).award).toMatchObject({
    status: 'aceptado',
    amount: 400_000,
    partial: true,
  });

  await bodyOf(askAgain());
  await bodyOf(renounce(project));
  expect(await openSubsanacionOf(project)).toBeNull();
});

it('keeps what was rewritten when the award grows and is still partial', async () => {
  const convocatoria = await quickConvocatoria(portal, {
    credit: 500_000,
    allocationRule: 'parcial',
  });
  const [first, project] = await rankedProjects(portal, convocatoria, [1000, 9000]);
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  await bodyOf(accept(project));
  await bodyOf(save(project, { budget: [budgetLine(399_000)] }));

  await bodyOf(renounce(first));
  await bodyOf(offer(portal, convocatoria));
  expect(await openSubsanacionOf(project)).toMatchObject({ kind: 'reformulacion', round: 2 });
  expect((await bodyOf(project.owner.get(project.url))).workingCopy.content.total).toBe(399_000);
});

it('keeps what was asked for, and frees the part of the award that a smaller budget leaves', async () => {
  const terms = { credit: 300_000, allocationRule: 'parcial' };
  const [project, waiting] = await resolvedProjects(portal, [7000, 500], terms);
  const { convocatoria } = project;
  await bodyOf(accept(project));
  const request = asTestSubsanacion(await openSubsanacionOf(project));
  await bodyOf(save(project, { budget: [budgetLine(250_000)] }));
  await bodyOf(project.owner.post(`${request.url}/respond`));
  await bodyOf(verify(portal.coordinador, request));

  const get = (url: string) =>
    portal.coordinador.get(`/api/${url}convocatoriaId=${convocatoria.id}`);
  expect((await bodyOf(portal.coordinador.get(project.url))).requestedAmount).toBe(700_000);
  expect(await csvOf(get('proyectos/export?columns=requested&sort=registryNumber&'))).toEqual([
    ['Importe solicitado'],
    ['7000,00'],
    ['500,00'],
  ]);
  expect(totalsIn(await bodyOf(get('reports?')))).toMatchObject({
    requested: 750_000,
    awarded: 250_000,
  });
  expect((await resultOf(project)).award).toMatchObject({ amount: 250_000, partial: false });
  expect((await noticesOf(project.owner, 'Tu ayuda se ajusta'))[0].body).toMatch(
    /3\.000,00.*2\.500,00/,
  );
  expect((await awardsOf(portal, convocatoria)).offers).toMatchObject([
    { projectId: waiting.id, added: 50_000 },
  ]);
});

it('still completes an award that was reformulated a cent short, once more credit is freed', async () => {
  const terms = { credit: 700_000, allocationRule: 'parcial' };
  const [first, project] = await resolvedProjects(portal, [4000, 7000], terms);
  await bodyOf(accept(project));
  const request = asTestSubsanacion(await openSubsanacionOf(project));
  await bodyOf(save(project, { budget: [budgetLine(299_999)] }));
  await bodyOf(project.owner.post(`${request.url}/respond`));
  await bodyOf(verify(portal.coordinador, request));
  expect((await awardsOf(portal, project.convocatoria)).offers).toEqual([]);

  await bodyOf(renounce(first));
  await bodyOf(offer(portal, project.convocatoria));
  expect((await resultOf(project)).award.amount).toBe(700_000);
});

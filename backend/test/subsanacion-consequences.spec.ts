import { expect, it } from '@jest/globals';
import {
  convocatoriaWithForm,
  closeConvocatoria,
  publishedConvocatoria,
  reviseForm,
} from './support/convocatorias.js';
import { runJobAt, tasksOf } from './support/deadlines.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { save, submittedProject } from './support/projects.js';
import { accept, justify, resolvedProjects, saveReport } from './support/resolution.js';
import { budgetLine, FORM } from './support/samples.js';
import { pendingSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

it('says in the notice, the page and each reminder that silence means desistimiento', async () => {
  const project = await submittedProject(portal);
  const { url } = await pendingSubsanacion(portal, project);
  for (const day of ['11', '16', '17']) await runJobAt(portal, `2026-03-${day}T09:00Z`);
  const notices = (await noticesOf(project.owner, '')).filter(({ title }) => /subsana/.test(title));
  const texts = [
    (await bodyOf(project.owner.get(url))).ifUnanswered,
    ...notices.map(({ body }) => body),
  ];
  expect(texts).toEqual(Array(5).fill(expect.stringContaining('se le tendrá por desistido')));
});

it('lets an answer trim the section that the requested cut puts over its percentage', async () => {
  const budgetOf = (material: number, travel: number) => ({
    budget: [budgetLine(material * 100), budgetLine(travel * 100, 'viajes')],
  });
  const project = await submittedProject(portal, { changes: budgetOf(4000, 1000) });
  const request = await pendingSubsanacion(portal, project, ['budget:material']);
  const respond = () => project.owner.post(`${request.url}/respond`);
  await bodyOf(save(project, budgetOf(2000, 1000)));
  await expectRefusal(respond(), 422, 'incomplete');
  await bodyOf(save(project, budgetOf(2000, 500)));
  await bodyOf(respond());
  await bodyOf(verify(portal.coordinador, request));
  expect((await bodyOf(project.owner.get(project.url))).requestedAmount).toBe(250_000);
});

it('also unlocks a section whose cap was set after the project was submitted', async () => {
  const uncapped = FORM.budgetSections.map(({ id, title }) => ({ id, title }));
  const convocatoria = await convocatoriaWithForm(portal, { budgetSections: uncapped });
  const budget = [budgetLine(400_000), budgetLine(100_000, 'viajes')];
  const project = await submittedProject(portal, { convocatoria, changes: { budget } });
  await reviseForm(portal, convocatoria, {});
  const { url } = await pendingSubsanacion(portal, project, ['budget:material']);
  expect((await bodyOf(project.owner.get(url))).items[0].reveals).toEqual(['budget:viajes']);
});

it('sends a late correction of a final report to staff, and not to its corrector', async () => {
  const [project] = await resolvedProjects(portal, [5000]);
  const corrector = await portal.signedIn('corrector');
  const url = `${project.url}/justification`;
  await bodyOf(accept(project));
  await justify(project, 4000);
  await bodyOf(portal.coordinador.post(`${url}/reviewer`).send({ reviewerId: corrector.id }));
  const items = [{ target: 'field:resultados', message: 'Detállalos.' }];
  await bodyOf(corrector.post(`${url}/corrections`).send({ items }));
  await portal.travelTo('2026-04-20T10:00Z');
  await bodyOf(saveReport(project, { resultados: 'Con detalle.' }));
  await bodyOf(project.owner.post(`${url}/send`));

  expect(await noticesOf(corrector, 'Justificación corregida')).toEqual([]);
  expect(await tasksOf(corrector, 'review_justification')).toEqual([]);
  const { figures } = await bodyOf(corrector.get('/api/dashboard/overview'));
  expect(figures).toContainEqual(expect.objectContaining({ key: 'toReview', value: 0 }));
  expect(await noticesOf(portal.coordinador, 'Justificación corregida')).toHaveLength(1);
  expect(await tasksOf(portal.coordinador, 'review_justification', project.id)).toHaveLength(1);
});

it('asks no coordinador with a competing project to review the ranking', async () => {
  const convocatoria = await publishedConvocatoria(portal);
  const owner = await portal.signedIn(['coordinador', 'presentador']);
  await submittedProject(portal, { convocatoria, owner });
  await closeConvocatoria(portal, convocatoria);
  expect(await tasksOf(owner, 'review_ranking', convocatoria.id)).toEqual([]);
  expect(await tasksOf(portal.coordinador, 'review_ranking', convocatoria.id)).toHaveLength(1);
});

import { expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { remindersOf, runJobAt, tasksOf } from './support/deadlines.js';
import { textOf } from './support/downloads.js';
import { sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { admittedProject, submittedProject, type TestProject } from './support/projects.js';
import { newReason } from './support/reasons.js';
import {
  allege,
  answerAlegacion,
  publish,
  quickConvocatoria,
  rankedProjects,
  resultOf,
  strike,
} from './support/resolution.js';
import { PDF } from './support/samples.js';

const portal = usePortal();

/** Published on Monday 2 March, so its term ends on Monday 16. */
async function onProvisionalList(euros: number[], changes: object = {}) {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10, ...changes });
  const projects = await rankedProjects(portal, convocatoria, euros);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  return projects;
}

const waive = ({ owner, url }: TestProject) => owner.post(`${url}/alegacion/waive`);
const finalList = ({ convocatoria }: TestProject) =>
  publish(portal.coordinador, convocatoria, 'definitiva');

it('is written as a draft by any author, and sent once by the owner, with a receipt', async () => {
  const [project, other] = await onProvisionalList([1000, 1000]);
  const { owner } = project;
  const url = `${project.url}/alegacion`;
  const draft = `${url}/draft`;
  const coauthor = await coauthorOf(portal, project);
  expect((await expectRefusal(owner.post(`${url}/send`), 422, 'incomplete')).fields).toHaveProperty(
    ['field:texto'],
  );

  const file = await bodyOf(coauthor.post(`${url}/files`).attach('file', PDF, 'prueba.pdf'));
  const changes = { version: 1, answers: { texto: 'Falta valorar el anexo.', documento: file.id } };
  for (let attempt = 0; attempt < 2; attempt++)
    expect((await bodyOf(coauthor.patch(draft).send(changes))).version).toBe(2);
  await expectRefusal(
    owner.patch(draft).send({ version: 1, answers: { texto: 'Otra' } }),
    409,
    'stale_version',
  );
  for (const answers of [{ documento: other.fileId }, { otro: 'campo' }])
    await expectRefusal(owner.patch(draft).send({ version: 2, answers }), 400, 'invalid_input');
  await expectRefusal(portal.coordinador.get(draft), 403, 'forbidden');
  await expectRefusal(portal.coordinador.get(`${project.url}/files/${file.id}`), 404, 'not_found');
  await expectRefusal(other.owner.get(draft), 404, 'not_found');
  await expectRefusal(coauthor.post(`${url}/send`), 403, 'owner_only');
  await expectRefusal(owner.post(`${url}/send`).send({ version: 1 }), 409, 'stale_version');

  await Promise.all([1, 2].map(() => bodyOf(owner.post(`${url}/send`).send({ version: 2 }))));
  expect(await noticesOf(coauthor, 'Alegación presentada')).toHaveLength(1);
  await expectRefusal(
    owner.patch(draft).send({ version: 3, answers: { texto: 'Más' } }),
    409,
    'locked',
  );
  await expectRefusal(waive(project), 409, 'invalid_state');
  await bodyOf(portal.coordinador.get(`${project.url}/files/${file.id}`));
  const [{ filing }] = (await resultOf(project)).alegaciones;
  const receipt = await textOf(owner.get(`${project.url}/filings/${filing.id}`));
  expect(receipt).toMatch(
    /2 de marzo de 2026, 10:00:00 \(hora canaria\).*Falta valorar el anexo\..*prueba\.pdf/,
  );
  await expectRefusal(other.owner.get(`${other.url}/filings/${filing.id}`), 404, 'not_found');
  const [code] = /(?<=Código de verificación: )[\dA-F-]+/.exec(receipt)!;
  expect((await bodyOf(portal.anonymous().get(`/api/documents/${code}`))).title).toBe('Alegación');
});

it('is taken until the last second, after reminders, and a late draft is kept', async () => {
  const [inTime, late, waived] = await onProvisionalList([1000, 1000, 1000]);
  await bodyOf(waive(waived));
  await runJobAt(portal, '2026-03-11T09:00Z');
  await runJobAt(portal, '2026-03-13T09:00Z');
  await portal.travelTo('2026-03-16T23:59:30Z');
  const id = await allege(inTime);
  await bodyOf(answerAlegacion(portal.coordinador, id));
  expect((await expectRefusal(finalList(late), 409, 'term_running')).message).toContain(
    'para 1 proyecto',
  );

  await runJobAt(portal, '2026-03-17T00:00:01Z');
  await expect(allege(late, 'Llego tarde')).rejects.toThrow('term_ended');
  expect((await bodyOf(late.owner.get(`${late.url}/alegacion/draft`))).content.answers.texto).toBe(
    'Llego tarde',
  );
  expect((await remindersOf(late.owner)).map((line) => line.split(/[,:]/)[0])).toEqual([
    '03-11 Recordatorio',
    '03-13 Último aviso',
    '03-17 Ha terminado el plazo para alegar',
  ]);
  expect(await remindersOf(waived.owner)).toEqual([]);
  expect(await tasksOf(portal.coordinador, 'publish_final', late.convocatoria.id)).toHaveLength(1);
  const { content } = await bodyOf(finalList(late));
  expect(content.rows.map(({ remark }) => remark)).toEqual(['Alegación desestimada.', null, null]);
  expect((await resultOf(late)).alegaciones).toMatchObject([{ status: 'no_presentada' }]);
});

it('holds up the final list until each has its answer, and an upheld one readmits or reopens', async () => {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10, credit: 500_000 });
  const [first] = await rankedProjects(portal, convocatoria, [5000]);
  const second = await admittedProject(portal, { convocatoria });
  const reading = await sentEvaluation(portal, second, '20/20/15/15');
  const excluded = await submittedProject(portal, { convocatoria });
  await bodyOf(
    portal.coordinador
      .post(`${excluded.url}/exclude`)
      .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
  );
  await closeConvocatoria(portal, convocatoria);
  await expectRefusal(waive(first), 409, 'invalid_state');
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));

  await bodyOf(waive(first));
  const [reopens, readmits] = [await allege(second), await allege(excluded)];
  await expectRefusal(finalList(first), 409, 'alegaciones_open');
  expect(await bodyOf(portal.coordinador.get(`${convocatoria.url}/alegaciones`))).toMatchObject({
    items: [{ id: reopens }, { id: readmits }],
    waived: 1,
    silent: 0,
  });
  expect(await tasksOf(portal.coordinador, 'answer_alegacion', second.id)).toHaveLength(1);
  for (const bad of [
    { answer: '' },
    { effect: 'reabrir' },
    { upheld: true, effect: 'readmitir' },
    { upheld: true, effect: 'reabrir' },
  ])
    await expectRefusal(answerAlegacion(portal.coordinador, reopens, bad), 400, 'invalid_input');

  await bodyOf(
    answerAlegacion(portal.coordinador, reopens, {
      upheld: true,
      effect: 'reabrir',
      evaluatorNote: 'Lee el anexo.',
    }),
  );
  await bodyOf(
    answerAlegacion(portal.coordinador, readmits, {
      upheld: true,
      effect: 'readmitir',
      answer: 'Tiene razón.',
    }),
  );
  await expectRefusal(answerAlegacion(portal.coordinador, readmits), 409, 'invalid_state');
  expect((await noticesOf(excluded.owner, 'Alegación estimada'))[0].body).toContain('Tiene razón.');
  await expectRefusal(finalList(first), 409, 'projects_unsettled');
  expect(await tasksOf(portal.coordinador, 'publish_final', convocatoria.id)).toEqual([]);

  expect(await tasksOf(reading.evaluator, 'evaluate')).toHaveLength(1);
  expect(await tasksOf(portal.coordinador, 'assign_evaluators', convocatoria.id)).toHaveLength(1);
  const { version } = await bodyOf(reading.evaluator.get(reading.url));
  await bodyOf(
    reading.evaluator.patch(reading.url).send({ version, scores: { relevancia: 30, diseno: 30 } }),
  );
  await bodyOf(reading.evaluator.post(`${reading.url}/send`));
  await sentEvaluation(portal, excluded, '18/18/12/12');
  expect(await tasksOf(portal.coordinador, 'publish_final', convocatoria.id)).toHaveLength(1);
  const { number, content } = await bodyOf(finalList(first));
  expect(content.rows.map(({ projectId, outcome }) => [projectId, outcome])).toEqual([
    [second.id, 'concedido'],
    [first.id, 'reserva'],
    [excluded.id, 'reserva'],
  ]);
  expect(await textOf(portal.coordinador.get(`${convocatoria.url}/lists/${number}/acta`))).toMatch(
    /Alegaciones \(2\).*estimada Tiene razón\./,
  );
  await expectRefusal(
    portal.coordinador.post(`${reading.url}/annul`).send({ reason: 'Tarde' }),
    409,
    'invalid_state',
  );
});

it('is given again to those whose row a corrected provisional list changes, which keeps an unsent draft', async () => {
  const [waived, writing] = await onProvisionalList([1000, 1000]);
  await bodyOf(waive(waived));
  await bodyOf(
    writing.owner
      .patch(`${writing.url}/alegacion/draft`)
      .send({ version: 1, answers: { texto: 'A medias' } }),
  );
  await portal.travelTo('2026-03-05T10:00Z');
  for (const project of [waived, writing]) await bodyOf(strike(portal, project));
  await bodyOf(
    publish(portal.coordinador, waived.convocatoria, 'provisional', { reason: 'Gastos' }),
  );

  const open = { status: 'abierta', term: { at: '2026-03-19T23:59:59.999Z' } };
  expect((await resultOf(waived)).alegaciones).toMatchObject([open, { status: 'renunciada' }]);
  expect((await resultOf(writing)).alegaciones).toMatchObject([open]);
  expect(
    (await bodyOf(writing.owner.get(`${writing.url}/alegacion/draft`))).content.answers.texto,
  ).toBe('A medias');
  await bodyOf(waive(waived));
  await bodyOf(writing.owner.post(`${writing.url}/withdraw`));
  await bodyOf(finalList(waived));
});

it('is not answered by staff with a stake in its project', async () => {
  const [project] = await onProvisionalList([1000]);
  const staff = await coauthorOf(
    portal,
    project,
    await portal.signedIn(['coordinador', 'presentador']),
  );
  await expectRefusal(answerAlegacion(staff, await allege(project)), 403, 'own_project');
});

it('has its term moved by a new holiday and by a general extension', async () => {
  const { id: calendarId } = await bodyOf(
    portal.administrador.post('/api/calendars').send({ name: 'Propio', parentId: 1 }),
  );
  const [project] = await onProvisionalList([1000], { calendarId });
  const lastDay = async () => (await resultOf(project)).alegaciones[0].term.at.slice(0, 10);
  await bodyOf(
    portal.administrador
      .post(`/api/calendars/${calendarId}/holidays`)
      .send({ day: '2026-03-10', name: 'Fiesta local' }),
  );
  expect(await lastDay()).toBe('2026-03-17');

  const extension = { since: '2026-03-02', workingDays: 2, notice: 'Avería.' };
  expect(
    (await bodyOf(portal.administrador.post('/api/deadlines/general-extension').send(extension)))
      .resoluciones,
  ).toBeGreaterThan(0);
  expect(await lastDay()).toBe('2026-03-19');
  expect(await noticesOf(project.owner, 'Tu plazo para alegar se amplía')).toHaveLength(2);
});

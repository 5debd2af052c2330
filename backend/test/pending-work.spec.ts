import { expect, it } from '@jest/globals';
import { PROJECT_TERM_KINDS } from '#model/deadlines/project-term.entity';
import { TASK_KINDS } from '#procedure/steps';
import { Steps } from '#work/step';
import { runJobAt, tasksOf } from './support/deadlines.js';
import { bodyOf, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { NOW, usePortal } from './support/portal.js';

const portal = usePortal({ sample: true });

const as = (username: string) => portal.signIn(username, 'demo-red-fp');
const figureOf = async (person: Person, key: string) =>
  (await bodyOf(person.get('/api/dashboard/overview'))).figures.find((one) => one.key === key)
    .value;
const stageOf = async (staff: Person, label: string) =>
  (await bodyOf(staff.get('/api/reports'))).charts
    .find(({ key }) => key === 'stages')
    .rows.find((row) => row.label === label)?.values.projects ?? 0;

it('declares each kind of work once, and a term for each kind that can be stored', () => {
  expect(new Set(TASK_KINDS).size).toBe(TASK_KINDS.length);
  const row = { id: 7, kind: 'solicitud', project: { id: 7 } } as any;
  expect(
    portal.app
      .get(Steps)
      .terms.map((keeper) => keeper.factsOf(row).key)
      .sort(),
  ).toEqual(['subsanacion', 'entrega', ...PROJECT_TERM_KINDS].map((kind) => `${kind}:7`).sort());
});

it.each([
  ['presentador', 'drafts', 'finish_draft', 1],
  ['evaluador', 'toScore', 'evaluate', 8],
  ['corrector', 'toScore', 'evaluate', 1],
  ['corrector', 'toReview', 'review_justification', 1],
])("counts in %s's figure %s just their tasks of kind %s", async (username, key, kind, count) => {
  const person = await as(username);
  expect([await figureOf(person, key), (await tasksOf(person, kind)).length]).toEqual([
    count,
    count,
  ]);
});

it('stops counting a draft when its call closes, as its task and its stage do', async () => {
  const [owner, staff] = [await as('presentador'), await as('coordinador')];
  await portal.travelTo('2027-04-06T10:00Z');
  expect(await figureOf(owner, 'drafts')).toBe(0);
  expect(await tasksOf(owner, 'finish_draft')).toEqual([]);
  expect(await stageOf(staff, 'Borrador sin presentar')).toBe(0);
});

it("leaves a coordinador's own project out of «Por admitir», as their task does", async () => {
  const staff = await as('coordinador');
  expect(await figureOf(staff, 'toAdmit')).toBe(5);
  const { items } = await bodyOf(
    staff.get('/api/proyectos?status=presentado&inSubsanacion=false&lacksEndorsements=false'),
  );
  await portal.database.query('UPDATE project SET owner_id = $1 WHERE id = $2', [
    staff.id,
    items[0].id,
  ]);
  expect(await figureOf(staff, 'toAdmit')).toBe(4);
  expect(await tasksOf(staff, 'admit_projects')).toMatchObject([
    { detail: '4 proyectos por revisar.' },
  ]);
  expect(await stageOf(staff, 'Por admitir')).toBe(5);
});

it('takes a corrected final report for one to review, in the task, figure, stage and digest', async () => {
  const [staff, corrector] = [await as('coordinador'), await as('corrector')];
  const [{ subjectId: id }] = await tasksOf(corrector, 'review_justification');
  const url = `/api/proyectos/${id}/justification`;
  const { report } = await bodyOf(corrector.get(url));
  const target = `field:${report.form.sections[0].fields[0].id}`;
  await bodyOf(
    corrector.post(`${url}/corrections`).send({ items: [{ target, message: 'Amplíalo.' }] }),
  );
  const counts = async () => [
    (await tasksOf(corrector, 'review_justification')).length,
    await figureOf(corrector, 'toReview'),
    await stageOf(staff, 'Justificación por revisar'),
  ];
  expect(await counts()).toEqual([0, 0, 0]);

  const [{ username }] = await portal.database.query(
    'SELECT username FROM app_user JOIN project ON owner_id = app_user.id WHERE project.id = $1',
    [id],
  );
  await bodyOf((await as(username)).post(`${url}/send`));
  expect(await counts()).toEqual([1, 1, 1]);
  await runJobAt(portal, NOW.replace('03-02', '03-03'));
  const [{ body }] = await noticesOf(staff, 'Resumen de plazos');
  expect(body).toContain('Respuestas por verificar (2)');
  expect(body).toContain('Justificaciones por revisar (1)');
});

it('warns of a provisional date in a term of any kind, on the dashboard and in the digest', async () => {
  const staff = await as('coordinador');
  expect(await tasksOf(staff, 'load_holidays')).toEqual([]);
  // The job counts terms again, so the date is provisional only if its year has no holidays.
  await portal.database.query(`DELETE FROM holiday WHERE day >= '2026-01-01'`);
  await runJobAt(portal, NOW.replace('03-02', '03-04'));
  const [{ body }] = await noticesOf(staff, 'Resumen de plazos');
  const [, count, lines] = /por falta de festivos \((\d+)\)([^]*)/.exec(body)!;
  expect(lines).toContain(': alegar, ');
  expect(await tasksOf(staff, 'load_holidays')).toMatchObject([
    { detail: expect.stringContaining(`Hay ${count} plazos`) },
  ]);
});

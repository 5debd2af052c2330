import { expect, it } from '@jest/globals';
import { USUAL_PLAN } from '#model/ejecucion/plan.entity';
import { closeConvocatoria } from './support/convocatorias.js';
import { remindersOf, runJobAt, tasksOf } from './support/deadlines.js';
import { csvOf, textOf } from './support/downloads.js';
import {
  approve,
  awardedProject,
  deliver,
  deliveryOf,
  executionOf,
  grantedChange,
  joins,
  plannedDelivery,
  planType,
  REASON,
  rectify,
  runningProject,
  saveDelivery,
  TODAY,
} from './support/execution.js';
import { unpackedRecord } from './support/file-jobs.js';
import { field } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { headOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { rowsIn } from './support/reports.js';
import {
  accept,
  expense,
  justify,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolve,
  saveReport,
} from './support/resolution.js';

const portal = usePortal();
const staff = (url: string, body: object = {}) => portal.coordinador.post(url).send(body);
const STUDENTS = field('alumnado', 'number', { label: 'Alumnado', indicator: true });
const withDeliveries = (...deliveries: object[]) =>
  runningProject(portal, { typePlan: { deliveries } });
const fieldsOf = async (reply) => (await expectRefusal(reply, 400, 'invalid_input')).fields;

it('runs a report of 7 sections due on 15 June apart from its expenses, due on 30 September', async () => {
  const sections = Array.from({ length: 7 }, (_, index) => ({
    id: `s${index}`,
    title: `Apartado ${index + 1}`,
    fields: [field(`r${index}`, 'long_text')],
  }));
  const project = await runningProject(portal, {
    convocatoria: { justificationDueOn: '2026-09-30' },
    typePlan: {
      finalSections: [],
      deliveries: [{ ...plannedDelivery('memoria', '2026-06-15'), sections }],
    },
  });
  const { owner, url } = project;
  const delivery = await deliveryOf(project);
  expect(
    (await bodyOf(owner.get('/api/dashboard/tasks'))).flatMap(({ kind, deadline }) =>
      /send_delivery|justify/.test(kind) ? deadline.at : [],
    ),
  ).toEqual(['2026-06-15T22:59:59.999Z', '2026-09-30T22:59:59.999Z']);
  await runJobAt(portal, '2026-06-12T09:00:00Z');
  expect(await remindersOf(owner)).toEqual([
    expect.stringMatching(/tienes una entrega sin presentar/),
  ]);

  await portal.travelTo('2026-06-15T23:00:00Z');
  expect(await tasksOf(portal.coordinador, 'overdue_delivery', delivery.id)).toHaveLength(1);
  expect(
    (await bodyOf(portal.coordinador.get(`${project.convocatoria.url}/execution`))).items,
  ).toMatchObject([{ late: ['Informe memoria'], awaiting: [] }]);
  await expectRefusal(owner.post(`${delivery.url}/send`), 422, 'incomplete');
  const { receipts } = await deliver(
    delivery,
    Object.fromEntries(sections.map(({ fields }) => [fields[0].id, 'Hecho.'])),
  );
  expect((await bodyOf(owner.post(`${delivery.url}/send`))).receipts).toEqual([
    { ...receipts[0], late: true },
  ]);
  expect(await textOf(owner.get(`${url}/filings/${receipts[0].id}`))).toMatch(
    /Entrega: Informe memoria.*fuera de plazo.*Apartado 7/,
  );

  await bodyOf(
    saveReport(project, { veracidad: true, 'gastos-1': [await expense(project, 3000)] }),
  );
  await bodyOf(owner.post(`${url}/justification/send`));
  await expectRefusal(approve(portal, project), 409, 'delivery_pending');
  await bodyOf(staff(`${delivery.url}/approve`));
  await bodyOf(approve(portal, project));
  const { paths } = await unpackedRecord(portal, project.convocatoria.id);
  expect(paths).toContainEqual(expect.stringMatching(/entregas\/entrega-1\.pdf$/));
});

it('has its own reviewer, who asks for corrections that unlock only what they name and reveal', async () => {
  const fields = [
    field('avance', 'long_text'),
    field('cambios', 'yes_no'),
    field('cuales', 'long_text', { condition: { fieldId: 'cambios', anyOf: ['true'] } }),
  ];
  const project = await withDeliveries(
    plannedDelivery('uno', '2026-04-01', fields),
    plannedDelivery('dos', '2026-05-01'),
  );
  const [first, second] = [await deliveryOf(project), await deliveryOf(project, 1)];
  const corrector = await portal.signedIn('corrector');
  await expectRefusal(corrector.get(first.url), 404, 'not_found');
  await bodyOf(staff(`${first.url}/reviewer`, { reviewerId: corrector.id }));
  await bodyOf(saveDelivery(first, { avance: 'Secreto' }));
  expect(JSON.stringify(await bodyOf(corrector.get(first.url)))).not.toContain('Secreto');
  await expectRefusal(portal.coordinador.get(`${first.url}/draft`), 403, 'forbidden');
  await deliver(first, { avance: 'Bien.', cambios: false });
  await deliver(second);
  const reviewing = async (by: Person) =>
    (await tasksOf(by, 'review_delivery')).map(({ subjectId }) => subjectId);
  expect([await reviewing(corrector), await reviewing(portal.coordinador)]).toEqual([
    [first.id],
    [second.id],
  ]);
  await expectRefusal(corrector.post(`${second.url}/approve`), 403, 'forbidden');
  await expectRefusal(saveDelivery(first, { avance: 'Otro.' }), 409, 'locked');

  const { stamp } = await bodyOf(corrector.get(first.url));
  const returned = await bodyOf(
    corrector
      .post(`${first.url}/corrections`)
      .send({ items: [{ target: 'field:cambios', message: 'Sí los hubo.' }] }),
  );
  expect(returned).toMatchObject({ status: 'devuelta', term: { at: '2026-03-16T23:59:59.999Z' } });
  expect(await noticesOf(project.owner, 'Tienes que corregir una entrega')).toMatchObject([
    { body: expect.stringContaining('Sí los hubo.') },
  ]);
  await expectRefusal(corrector.post(`${first.url}/approve`), 409, 'term_running');
  await expectRefusal(saveDelivery(first, { avance: 'Otro.' }), 409, 'locked');
  const { report, previous, receipts } = await deliver(first, {
    cambios: true,
    cuales: 'De aula.',
  });
  expect([previous.answers, report.content.answers]).toEqual([
    { avance: 'Bien.', cambios: false },
    { avance: 'Bien.', cambios: true, cuales: 'De aula.' },
  ]);
  expect(await textOf(project.owner.get(`${project.url}/filings/${receipts[0].id}`))).toContain(
    'sustituido por una versión corregida',
  );
  await expectRefusal(corrector.post(`${first.url}/approve?seen=${stamp}`), 409, 'stale_version');
  expect((await bodyOf(corrector.post(`${first.url}/approve`))).status).toBe('aprobada');
});

it('goes to the staff when its reviewer joins the team', async () => {
  const project = await withDeliveries(plannedDelivery('uno', '2026-04-01'));
  const [delivery, corrector] = [await deliveryOf(project), await portal.signedIn('corrector')];
  await bodyOf(staff(`${delivery.url}/reviewer`, { reviewerId: corrector.id }));
  await deliver(delivery);
  await grantedChange(portal, project, joins(corrector.email, TODAY));
  expect(await tasksOf(corrector, 'review_delivery')).toEqual([]);
  expect(await tasksOf(portal.coordinador, 'review_delivery', delivery.id)).toHaveLength(1);
});

it("counts a correction's term from its opening, where the call says so", async () => {
  const project = await runningProject(portal, {
    convocatoria: { termsFrom: 'acceso' },
    typePlan: { deliveries: [plannedDelivery('uno', '2026-04-01')] },
  });
  const delivery = await deliveryOf(project);
  await deliver(delivery);
  const { term } = await bodyOf(
    staff(`${delivery.url}/corrections`, {
      items: [{ target: 'field:avance', message: 'Más detalle.' }],
    }),
  );
  expect(term).toMatchObject({ latestPossible: true, at: '2026-03-26T23:59:59.999Z' });
  const [notice] = await bodyOf(project.owner.get(`${project.url}/notifications`));
  await bodyOf(project.owner.post(`${project.url}/notifications/${notice.id}/open`));
  expect((await bodyOf(project.owner.get(delivery.url))).term.at).toBe('2026-03-16T23:59:59.999Z');
  await portal.travelTo('2026-03-17T00:00:00Z');
  expect((await bodyOf(staff(`${delivery.url}/approve`))).status).toBe('aprobada');
});

it('follows a plan that changes after the award, and loses nothing that a project has written', async () => {
  const project = await runningProject(portal);
  const { convocatoria, owner } = project;
  const replan = (...deliveries: object[]) => planType(portal, convocatoria, { deliveries });
  expect(await fieldsOf(replan(plannedDelivery('uno', '2026-03-01')))).toHaveProperty([
    'deliveries.0.dueOn',
  ]);
  await bodyOf(replan(plannedDelivery('uno', '2026-04-01'), plannedDelivery('dos', '2026-04-02')));
  expect(await noticesOf(owner, 'Entregas que tienes que presentar')).toHaveLength(1);
  const delivery = await deliveryOf(project);
  await bodyOf(saveDelivery(delivery, { avance: 'A medias' }));

  expect(await fieldsOf(replan())).toEqual({
    deliveries: expect.stringMatching(/ya ha empezado «Informe uno»/),
  });
  expect(await fieldsOf(replan(plannedDelivery('uno', '2026-03-31')))).toEqual({
    'deliveries.0.dueOn': expect.stringMatching(/solo se puede retrasar/),
  });
  expect(
    await fieldsOf(replan(plannedDelivery('uno', '2026-04-01', [field('avance', 'number')]))),
  ).toHaveProperty(['deliveries.0.sections']);
  expect(
    await fieldsOf(
      planType(portal, convocatoria, {
        finalSections: plannedDelivery('x', TODAY, [field('gastos-1', 'date')]).sections,
      }),
    ),
  ).toHaveProperty('finalSections');
  await bodyOf(replan(plannedDelivery('uno', '2026-04-20')));
  expect((await executionOf(project)).deliveries).toMatchObject([
    { term: { at: '2026-04-20T22:59:59.999Z' } },
  ]);
  expect((await bodyOf(owner.get(`${delivery.url}/draft`))).content.answers).toEqual({
    avance: 'A medias',
  });

  const { id } = await bodyOf(portal.administrador.post(`${convocatoria.url}/duplicate`));
  expect(
    (await bodyOf(portal.administrador.get(`/api/convocatorias/${id}/execution-plan`))).types[0]
      .deliveries,
  ).toMatchObject([{ dueOn: '2027-04-20' }]);
  const partial = await headOf(portal, project.centerIds[0], await portal.signedIn('coordinador'));
  await expectRefusal(
    planType({ ...portal, coordinador: partial }, convocatoria, {}),
    403,
    'own_project',
  );
  await expectRefusal(
    portal.coordinador.put(`${convocatoria.url}/execution-plan?seen=old`).send(USUAL_PLAN),
    409,
    'stale_version',
  );

  await fieldsOf(staff(`${delivery.url}/extend`, { ...REASON, dueOn: '2026-04-20' }));
  await bodyOf(staff(`${delivery.url}/extend`, { ...REASON, dueOn: '2026-04-21' }));
  await bodyOf(staff(`${delivery.url}/waive`, REASON));
  expect(await tasksOf(owner, 'send_delivery')).toEqual([]);
});

it('gives ten working days to whoever accepts after its day, and moves it after an outage', async () => {
  const project = await awardedProject(portal, {
    settings: { changesUntil: '2026-03-20' },
    typePlan: {
      deliveries: [plannedDelivery('uno', '2026-03-03'), plannedDelivery('dos', '2026-03-24')],
    },
  });
  await portal.travelTo('2026-03-04T10:00:00Z');
  await bodyOf(accept(project));
  const days = async () =>
    (await executionOf(project)).deliveries.map(({ term }) => term.at.slice(0, 10));
  expect(await days()).toEqual(['2026-03-18', '2026-03-24']);
  await bodyOf(
    portal.administrador
      .post('/api/deadlines/general-extension')
      .send({ since: '2026-03-04', workingDays: 2, notice: 'Avería.' }),
  );
  expect(await days()).toEqual(['2026-03-20', '2026-03-26']);
  expect(
    await bodyOf(portal.coordinador.get(`${project.convocatoria.url}/execution-plan`)),
  ).toMatchObject({
    settings: { changesUntil: '2026-03-24' },
    types: [{ deliveries: [{ dueOn: '2026-03-03' }, { dueOn: '2026-03-26' }] }],
  });
});

it("adds up approved indicators in Informes, each project's last figure once", async () => {
  const convocatoria = await quickConvocatoria(portal);
  const finalSections = plannedDelivery('x', TODAY, [
    field('resultados', 'long_text'),
    { ...STUDENTS, required: false },
  ]).sections;
  await bodyOf(
    planType(portal, convocatoria, {
      finalSections,
      deliveries: [
        plannedDelivery('uno', '2026-04-01', [
          STUDENTS,
          field('otro', 'number', { required: false }),
        ]),
      ],
    }),
  );
  const projects = await rankedProjects(portal, convocatoria, [1000, 1000, 1000]);
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  for (const [index, project] of projects.entries()) {
    await bodyOf(accept(project));
    await deliver(await deliveryOf(project), { alumnado: [20, 35, 99][index], otro: 1 });
    if (index < 2) await bodyOf(staff(`${(await deliveryOf(project)).url}/approve`));
  }
  const totals = async () =>
    rowsIn(
      await bodyOf(portal.coordinador.get(`/api/reports?convocatoriaId=${convocatoria.id}`)),
      'indicators',
      'total',
      'projects',
    );
  expect(await totals()).toEqual([['Alumnado', 55, 2]]);
  await bodyOf(saveReport(projects[0], { alumnado: 48 }));
  await justify(projects[0], 1000);
  await bodyOf(approve(portal, projects[0]));
  expect(await totals()).toEqual([['Alumnado', 83, 2]]);
  await bodyOf(renounce(projects[1]));
  await bodyOf(rectify(portal, projects[0], 900));
  expect(
    (
      await csvOf(
        portal.coordinador.get(
          `/api/reports/export?chart=indicators&convocatoriaId=${convocatoria.id}`,
        ),
      )
    )[1],
  ).toEqual(['Alumnado', '20', '1']);
});

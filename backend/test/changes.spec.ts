import { expect, it } from '@jest/globals';
import { closeConvocatoria, reviseForm } from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import {
  endorsementsOf,
  EVERY_ENDORSEMENT,
  recordAnswers,
  statusesOf,
  YES,
} from './support/endorsements.js';
import {
  approve,
  askChange,
  askedChange,
  deliveryOf,
  executionOf,
  grantedChange,
  joins,
  leaves,
  ledgerOf,
  move,
  pay,
  plannedDelivery,
  REASON,
  rectify,
  runningProject,
  TODAY,
} from './support/execution.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf, headOf, newCenter, transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import { save } from './support/projects.js';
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
import { budgetLine } from './support/samples.js';
import { asTestSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();
const YEAR = {
  executionStartsOn: '2026-01-01',
  executionEndsOn: '2026-06-30',
  justificationDueOn: '2026-07-31',
};
const teamOf = (...names: string[]) => ({
  team: names.map((name) => member(`${name}@example.org`, { name, centerId: portal.centerId })),
});
const decide = ({ url }, verb: string, body: object = {}) =>
  portal.coordinador.post(`${url}/${verb}`).send(body);
const fieldsOf = async (reply) => (await expectRefusal(reply, 400, 'invalid_input')).fields;

it('changes the team on its dates, shows staff before and after, and leaves what was resolved', async () => {
  const newcomer = await portal.signedIn('coordinador');
  const project = await runningProject(portal, {
    convocatoria: YEAR,
    form: { teamRoles: [{ id: 'docente', title: 'Docente', otherHours: 2 }] },
    content: { team: [{ ...teamOf('Ana').team[0], role: 'docente' }] },
  });
  const center = await newCenter(portal);
  const substitution = {
    ...leaves('ana@example.org', '2026-03-09'),
    ...joins(newcomer.email, '2026-03-10', { role: 'docente', centerId: center }),
  };
  const [change] = await Promise.all([
    askedChange(project, substitution),
    askedChange(project, substitution),
  ]);
  expect((await executionOf(project, portal.coordinador)).changes).toMatchObject([
    {
      status: 'solicitado',
      comparison: [
        {
          label: 'Ana, Docente',
          before: 'Toda la ejecución',
          after: 'Hasta el 9 de marzo de 2026',
        },
        { before: 'No está', after: 'Desde el 10 de marzo de 2026' },
      ],
    },
  ]);
  expect(await tasksOf(portal.coordinador, 'decide_change', project.id)).toHaveLength(1);
  await expectRefusal(
    portal.coordinador.post(`${change.url}/grant?seen=old`),
    409,
    'stale_version',
  );
  const { team } = await bodyOf(decide(change, 'grant'));
  await expectRefusal(decide(change, 'refuse', REASON), 409, 'invalid_state');
  expect(team.map(({ presence }) => presence)).toEqual(['ahora', 'futura']);
  expect(await noticesOf(project.owner, 'Cambio concedido')).toMatchObject([
    { body: expect.stringMatching(/Ana deja el equipo[^]*recurso/) },
  ]);

  const withHours = async () =>
    (await bodyOf(portal.coordinador.get(`${project.convocatoria.url}/hours`))).centers.flatMap(
      ({ people }) => people.map(({ name }) => name),
    );
  expect(await withHours()).toEqual(['Ana']);
  await portal.travelTo('2026-03-10T10:00:00Z');
  expect(await withHours()).toEqual(['Nira Alemán']);
  expect(
    (await bodyOf((await headOf(portal, center)).get('/api/my-centers')))[0].hours,
  ).toMatchObject([{ otherHours: 2 }]);
  expect((await bodyOf(project.owner.get(project.url))).submitted.content.team).toMatchObject([
    { name: 'Ana' },
  ]);
  await expectRefusal(pay({ ...portal, coordinador: newcomer }, project, 1), 403, 'own_project');
});

it("applies the type's limits again, when it is asked and when it is granted", async () => {
  const project = await runningProject(portal, {
    convocatoria: YEAR,
    form: { limits: { minMembers: 2, maxMembers: 3 } },
    content: teamOf('Ana', 'Bea'),
  });
  expect(await fieldsOf(askChange(project, leaves('ana@example.org', TODAY)))).toEqual({
    'leaves.stintKey': expect.stringMatching(/al menos 2 personas/),
  });
  expect(await fieldsOf(askChange(project, joins('bea@example.org', TODAY)))).toHaveProperty([
    'joins.email',
  ]);
  expect(
    await fieldsOf(askChange(project, joins('nira@example.org', '2026-07-01'))),
  ).toHaveProperty(['joins.firstDay']);
  expect(
    await fieldsOf(askChange(project, joins('nira@example.org', TODAY, { taxId: '1234' }))),
  ).toHaveProperty(['joins.taxId']);
  expect(
    await fieldsOf(askChange(project, joins('nira@example.org', TODAY, { centerId: 999_999 }))),
  ).toHaveProperty(['joins.centerId']);
  await fieldsOf(askChange(project, { kind: 'equipo' }));
  const [first, second] = [
    await askedChange(project, joins('nira@example.org', '2026-04-01')),
    await askedChange(project, joins('otra@example.org', TODAY)),
  ];
  await bodyOf(decide(first, 'grant'));
  expect(
    (await expectRefusal(decide(second, 'grant'), 409, 'change_not_possible')).message,
  ).toMatch(/1 de abril de 2026.*3 personas/);
  await justify(project, 100);
  await expectRefusal(approve(portal, project), 409, 'change_pending');
  await bodyOf(project.owner.post(`${second.url}/withdraw`));
  await bodyOf(approve(portal, project));
  await expectRefusal(askChange(project, joins('tarde@example.org', TODAY)), 409, 'invalid_state');
});

it("counts a newcomer's other teams, but not one that they have left or that has no award", async () => {
  const convocatoria = await quickConvocatoria(portal);
  await reviseForm(portal, convocatoria, { limits: { teamsPerPerson: 1 } });
  const [project] = await rankedProjects(portal, convocatoria, [1000]);
  const [other] = await rankedProjects(portal, convocatoria, [1000], { changes: teamOf('Eva') });
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  await bodyOf(accept(project));
  await expectRefusal(askChange(project, joins('eva@example.org', TODAY)), 409, 'limit_reached');
  await bodyOf(renounce(other));
  await grantedChange(portal, project, joins('eva@example.org', TODAY));
  await expectRefusal(rectify(portal, other, 1000), 409, 'limit_reached');
  const [{ key: stintKey }] = (await executionOf(project)).team;
  await grantedChange(portal, project, { kind: 'equipo', leaves: { stintKey, lastDay: TODAY } });
  await bodyOf(rectify(portal, other, 1000));
});

it('asks again for the word of the newcomer and of the centre that a change touches', async () => {
  const project = await runningProject(portal, {
    euros: [2000, 1000],
    form: { endorsements: EVERY_ENDORSEMENT },
    submitted: (one) => recordAnswers(portal, one),
  });
  const [newcomer, head] = [
    await portal.signedIn('presentador'),
    await headOf(portal, project.centerIds[1]),
  ];
  const change = await askedChange(
    project,
    joins(newcomer.email, TODAY, { centerId: project.centerIds[1] }),
  );
  expect(change.endorsements.map(({ status }) => status)).toEqual(['pendiente', 'pendiente']);
  const staffTask = async () =>
    (await tasksOf(portal.coordinador, 'decide_change', project.id))[0].detail;
  for (const person of [newcomer, head]) {
    await expectRefusal(decide(change, 'grant'), 409, 'endorsement_missing');
    const [{ subjectId, deadline }] = await tasksOf(person, 'endorse');
    expect(deadline).toBeFalsy();
    const about = expect.stringMatching(/Nira Alemán.*se incorpora/);
    expect(await bodyOf(person.get(`/api/endorsements/${subjectId}/request`))).toMatchObject({
      statement: about,
      change: about,
    });
    expect(await staffTask()).toContain('Aún falta alguna conformidad');
    await bodyOf(person.post(`/api/endorsements/${subjectId}/answer`).send({ granted: true }));
  }
  expect(await staffTask()).not.toContain('conformidad');
  expect((await bodyOf(decide(change, 'grant'))).team).toMatchObject([{ presence: 'ahora' }]);

  const [lead, partner] = project.centerIds;
  const refused = await askedChange(project, move(100, [partner, 'material'], [lead, 'material']));
  expect(refused.endorsements).toHaveLength(2);
  await bodyOf(decide(refused, 'refuse', REASON));
  expect(await tasksOf(head, 'endorse')).toEqual([]);
  expect(Object.values(await statusesOf(project))).toEqual(['concedido', 'concedido']);
});

it('counts towards a minimum only those who have accepted', async () => {
  const project = await runningProject(portal, {
    form: { limits: { minMembers: 2 }, endorsements: { team: true } },
    content: teamOf('Ana', 'Bea', 'Cris'),
    async submitted(one) {
      for (const { id } of (await endorsementsOf(one)).slice(0, 2))
        await bodyOf(portal.coordinador.post(`/api/endorsements/${id}/record`).send(YES));
    },
  });
  expect(await fieldsOf(askChange(project, leaves('bea@example.org', TODAY)))).toHaveProperty([
    'leaves.stintKey',
  ]);
});

it('moves money unasked within the margin, once, and otherwise under the caps', async () => {
  const project = await runningProject(portal, {
    euros: [2000, 1000],
    form: { limits: { amountPerCenter: 220_000 } },
    settings: { freeMovePercent: 10 },
  });
  const [lead, partner] = project.centerIds;
  const toTravel = (euros: number) => move(euros, [lead, 'material'], [lead, 'viajes']);
  await Promise.all([askedChange(project, toTravel(200)), askedChange(project, toTravel(200))]);
  expect(await executionOf(project)).toMatchObject({
    changes: [{ status: 'concedido' }],
    choices: { marginLeft: 10_000 },
    balance: { sections: [{ budgeted: 280_000 }, { budgeted: 20_000 }] },
  });
  expect((await askedChange(project, toTravel(100.01))).status).toBe('solicitado');
  expect(await fieldsOf(askChange(project, toTravel(400.01)))).toEqual({
    amount: expect.stringMatching(/su tope es 600,00/),
  });
  expect(
    await fieldsOf(askChange(project, move(200.01, [partner, 'material'], [lead, 'material']))),
  ).toEqual({ amount: expect.stringMatching(/máximo por centro/) });
  expect(
    await fieldsOf(askChange(project, move(200.01, [lead, 'viajes'], [lead, 'material']))),
  ).toEqual({ amount: expect.stringMatching(/solo hay 200,00/) });

  const between = await askedChange(project, move(50, [partner, 'material'], [lead, 'material']));
  await bodyOf(pay(portal, project, 1000, { centerId: partner }));
  expect(
    (await expectRefusal(decide(between, 'grant'), 409, 'change_not_possible')).message,
  ).toMatch(/antes tiene que devolver/);
  await bodyOf(pay(portal, project, 50, { centerId: partner, kind: 'reintegro' }));
  await bodyOf(decide(between, 'grant'));
  expect(await ledgerOf(portal, project)).toEqual([
    [2050, 0, 0, 0, 0, 0],
    [950, 1000, 0, 0, 0, 50],
  ]);
});

it('leaves without effect the requests of an award that ends, and the moves of a budget that is replaced', async () => {
  const project = await runningProject(portal, { settings: { freeMovePercent: 10 } });
  const [lead] = project.centerIds;
  await askedChange(project, move(200, [lead, 'material'], [lead, 'viajes']));
  await askedChange(project, joins('nira@example.org', TODAY));
  await bodyOf(rectify(portal, project, 2000));
  const statuses = async () => (await executionOf(project)).changes.map(({ status }) => status);
  expect(await statuses()).toEqual(['decaido', 'concedido']);
  await bodyOf(accept(project));
  await fieldsOf(askChange(project, move(1, [lead, 'material'], [lead, 'viajes'])));
  const { openSubsanacion } = await bodyOf(save(project, { budget: [budgetLine(200_000)] }));
  const answered = await bodyOf(
    project.owner.post(`/api/subsanation-requests/${openSubsanacion.id}/respond`),
  );
  await bodyOf(verify(portal.coordinador, asTestSubsanacion(answered), [true]));
  expect(await statuses()).toEqual(['decaido', 'decaido']);
  expect((await executionOf(project)).balance.sections).toMatchObject([
    { budgeted: 200_000 },
    { budgeted: 0 },
  ]);
});

it("puts off a delivery or the justification, until the call's last day for changes", async () => {
  const project = await runningProject(portal, {
    convocatoria: YEAR,
    settings: { changesUntil: TODAY },
    typePlan: { deliveries: [plannedDelivery('uno', '2026-04-01')] },
  });
  const deliveryId = (await deliveryOf(project)).id;
  await fieldsOf(askChange(project, { kind: 'plazo', deliveryId, day: '2026-04-01' }));
  await grantedChange(portal, project, { kind: 'plazo', deliveryId, day: '2026-04-15' });
  const asked = await askedChange(project, { kind: 'plazo', day: '2026-09-30' });
  await portal.travelTo('2026-03-03T00:00:00Z');
  await expectRefusal(askChange(project, { kind: 'plazo', day: '2026-10-30' }), 409, 'term_ended');
  expect(await bodyOf(decide(asked, 'grant'))).toMatchObject({
    deliveries: [{ term: { at: '2026-04-15T22:59:59.999Z' } }],
    justificationTerm: { at: '2026-09-30T22:59:59.999Z' },
  });
});

it('hands the project to a co-author, and certifies each owner for their own days', async () => {
  const project = await runningProject(portal, { convocatoria: YEAR });
  const heir = await coauthorOf(portal, project);
  const handover = { kind: 'responsable', ownerId: heir.id, day: '2026-03-01' };
  await expectRefusal(askChange({ ...project, owner: heir }, handover), 403, 'owner_only');
  await fieldsOf(askChange(project, { ...handover, ownerId: portal.coordinador.id }));
  await grantedChange(portal, project, handover);
  await expectRefusal(project.owner.get(`${project.url}/execution`), 404, 'not_found');
  await portal.travelTo('2026-05-01T10:00:00Z');
  const third = await portal.signedIn('presentador');
  await bodyOf(transfer(portal.coordinador, project, third));
  await justify({ ...project, owner: third }, 100);
  await bodyOf(approve(portal, project));
  const { uncertified } = await bodyOf(portal.coordinador.get(`${project.url}/certificates`));
  expect(uncertified.map(({ firstDay, lastDay }) => `${firstDay} ${lastDay}`)).toEqual([
    '2026-01-01 2026-02-28',
    '2026-03-01 2026-04-30',
    '2026-05-01 2026-06-30',
  ]);
  await bodyOf(
    portal.coordinador
      .post(`${project.url}/certificates`)
      .send({ people: uncertified.map(({ key }) => ({ key })) }),
  );
  expect(await bodyOf(project.owner.get('/api/user/certificates'))).toMatchObject([
    { lastDay: '2026-02-28' },
  ]);
});

it('keeps the reasons from a corrector, and the draft of expenses from everybody but its authors', async () => {
  const project = await runningProject(portal, { content: teamOf('Ana') });
  const corrector = await portal.signedIn('corrector');
  await expectRefusal(corrector.get(`${project.url}/execution`), 404, 'not_found');
  await bodyOf(
    portal.coordinador
      .post(`${project.url}/justification/reviewer`)
      .send({ reviewerId: corrector.id }),
  );
  await grantedChange(portal, project, {
    ...leaves('ana@example.org', TODAY),
    reason: 'Baja médica',
  });
  await bodyOf(saveReport(project, { 'gastos-1': [await expense(project, 700)] }));
  const seen = await Promise.all(
    ['execution', 'history', 'certificates'].map((route) =>
      bodyOf(corrector.get(`${project.url}/${route}`)),
    ),
  );
  expect(JSON.stringify(seen)).not.toMatch(/médica|ana@/);
  const spent = await Promise.all(
    [project.owner, portal.coordinador, corrector].map(
      async (by) => (await executionOf(project, by)).balance.spent,
    ),
  );
  expect(spent).toEqual([70_000, 0, 0]);
});

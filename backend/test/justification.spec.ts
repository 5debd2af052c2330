import { describe, expect, it } from '@jest/globals';
import { remindersOf, runJobAt, tasksOf } from './support/deadlines.js';
import { textOf } from './support/downloads.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { save, type TestProject } from './support/projects.js';
import { accept, expense, justify, resolvedProjects, saveReport } from './support/resolution.js';

const portal = usePortal();

const DATES = {
  executionStartsOn: '2026-02-01',
  executionEndsOn: '2026-03-10',
  justificationDueOn: '2026-03-20',
};

async function accepted(convocatoriaChanges: object = DATES) {
  const [project] = await resolvedProjects(portal, [5000], convocatoriaChanges);
  await bodyOf(accept(project));
  return project;
}

const act = (by: Person, { url }: TestProject, action: string, body: object = {}) =>
  by.post(`${url}/justification/${action}`).send(body);
const read = (by: Person, { url }: TestProject) => by.get(`${url}/justification`);

async function reviewed() {
  const project = await accepted();
  await justify(project, 4500);
  const corrector = await portal.signedIn('corrector');
  await bodyOf(act(portal.coordinador, project, 'reviewer', { reviewerId: corrector.id }));
  return { project, corrector };
}

describe('a final report', () => {
  it('is a private draft, set against the budget, until its owner sends it whole', async () => {
    const project = await accepted();
    const coauthor = await coauthorOf(portal, project);
    const early = await expense(project, 3000, { fecha: '2026-01-15' });
    const unpaid = await expense(project, 700, { pago: '2026-03-03', proveedor: '' });
    const { balance, problems } = await bodyOf(
      saveReport(project, { 'gastos-1': [early], 'gastos-2': [unpaid] }),
    );
    expect(balance).toMatchObject({
      ...{ awarded: 500_000, spent: 370_000, unspent: 130_000 },
      sections: [{ deviation: -200_000 }, { deviation: 70_000 }],
      warnings: [
        '«Viajes» no tiene presupuesto subvencionado.',
        expect.stringContaining('anterior a la ejecución'),
      ],
    });
    expect(problems.map(({ target }) => target)).toEqual([
      'field:resultados',
      'field:gastos-2',
      'field:veracidad',
      'field:gastos-2',
    ]);
    await expectRefusal(act(project.owner, project, 'send'), 422, 'incomplete');
    expect(await bodyOf(read(portal.coordinador, project))).toMatchObject({
      report: null,
      balance: { spent: 0 },
    });
    const invoice = () => portal.coordinador.get(`${project.url}/files/${early.cells.archivo}`);
    await expectRefusal(invoice(), 404, 'not_found');

    await bodyOf(saveReport(project, { resultados: 'Hecho.', veracidad: true, 'gastos-2': null }));
    await expectRefusal(act(coauthor, project, 'send'), 403, 'owner_only');
    await Promise.all([1, 2].map(() => bodyOf(act(project.owner, project, 'send'))));
    const sent = await bodyOf(read(portal.coordinador, project));
    expect(sent).toMatchObject({
      status: 'justificado',
      receipts: [{ late: false }],
      balance: { spent: 300_000 },
    });
    await bodyOf(invoice());
    await expectRefusal(saveReport(project, { resultados: 'Otra cosa' }), 409, 'locked');
    expect(await textOf(coauthor.get(`${project.url}/filings/${sent.report.id}`))).toMatch(
      /Hecho\..*Solar SL.*3\.000,00 €/,
    );
    expect(await tasksOf(portal.coordinador, 'review_justification', project.id)).toHaveLength(1);
  });

  it('does not exist before the award is accepted', async () => {
    const [project] = await resolvedProjects(portal, [5000]);
    await expectRefusal(read(project.owner, project), 404, 'not_found');
    await expectRefusal(act(project.owner, project, 'send'), 404, 'not_found');
  });

  it('is reminded of, can be given more time, and is taken late until a failure is declared', async () => {
    const [late, never] = [await accepted(), await accepted()];
    const fail = () => act(portal.coordinador, never, 'fail', { reason: 'No ha justificado' });
    const extend = (dueOn: string) =>
      act(portal.coordinador, never, 'extend', { dueOn, reason: 'Baja médica' });
    for (const day of ['17', '19', '21']) await runJobAt(portal, `2026-03-${day}T09:00Z`);
    expect((await remindersOf(late.owner)).map((line) => line.split(/[,:]/)[0])).toEqual([
      '03-17 Recordatorio',
      '03-19 Último aviso',
      '03-21 Ha terminado el plazo para justificar la ayuda',
    ]);
    expect(await tasksOf(portal.coordinador, 'overdue_justification', late.id)).toHaveLength(1);
    expect((await justify(late, 5000)).receipts).toMatchObject([{ late: true }]);

    await expectRefusal(extend('2026-03-20'), 400, 'invalid_input');
    await bodyOf(extend('2026-03-25'));
    await expectRefusal(fail(), 409, 'term_running');
    await portal.travelTo('2026-03-26T00:00:01Z');
    expect(await bodyOf(fail())).toMatchObject({
      status: 'incumplido',
      closingNote: 'No ha justificado',
      certificates: [],
    });
    await expectRefusal(act(never.owner, never, 'send'), 409, 'invalid_state');
  });

  it('is a task even with no term, and cannot be declared failed until it has had one', async () => {
    const project = await accepted({});
    expect(await tasksOf(project.owner, 'justify_award')).toMatchObject([{ deadline: null }]);
    await expectRefusal(act(portal.coordinador, project, 'fail', { reason: 'No' }), 409, 'no_term');
    await bodyOf(
      act(portal.coordinador, project, 'extend', { dueOn: '2026-03-25', reason: 'Sin fecha' }),
    );
    await portal.travelTo('2026-03-26T00:00:01Z');
    await bodyOf(act(portal.coordinador, project, 'fail', { reason: 'No ha justificado' }));
  });

  it("follows its call's day when that is set or put off, unless it has a later one", async () => {
    const [first, favoured, slow] = await resolvedProjects(portal, [2000, 2000, 2000], {
      executionEndsOn: '2026-03-10',
    });
    const putOff = (dueOn: string, by = portal.coordinador) =>
      by
        .post(`/api/convocatorias/${first.convocatoria.id}/awards/extend-justification`)
        .send({ dueOn, reason: 'Retraso en los pagos' });
    for (const project of [first, favoured]) await bodyOf(accept(project));
    await bodyOf(
      act(portal.coordinador, favoured, 'extend', { dueOn: '2026-05-04', reason: 'Baja' }),
    );

    const asked = () => tasksOf(portal.coordinador, 'set_justification_day', first.convocatoria.id);
    expect(await asked()).toHaveLength(1);
    await expectRefusal(putOff('2026-03-09'), 400, 'invalid_input');
    expect((await bodyOf(putOff('2026-04-15'))).justificationDueOn).toBe('2026-04-15');
    await expectRefusal(putOff('2026-04-14'), 400, 'invalid_input');
    await bodyOf(accept(slow));
    expect(await asked()).toEqual([]);
    const lastDay = async (project: TestProject) =>
      (await bodyOf(read(project.owner, project))).term.at.slice(0, 10);
    expect(await Promise.all([first, favoured, slow].map(lastDay))).toEqual([
      '2026-04-15',
      '2026-05-04',
      '2026-04-15',
    ]);
    expect(await noticesOf(first.owner, 'Tu plazo para justificar')).toHaveLength(1);

    await bodyOf(
      portal.administrador
        .patch(`/api/users/${slow.owner.id}`)
        .send({ roles: ['coordinador', 'presentador'] }),
    );
    expect((await putOff('2026-06-01', slow.owner)).body.message).toContain('Participas');
  });
});

describe('its review', () => {
  it('is for the staff and for one corrector with no conflict', async () => {
    const { project, corrector } = await reviewed();
    const [other, colleague] = [
      await portal.signedIn('corrector'),
      await portal.signedIn('corrector', portal.centerId),
    ];
    const assign = ({ id }: Person) =>
      act(portal.coordinador, project, 'reviewer', { reviewerId: id });
    await expectRefusal(assign(colleague), 409, 'cannot_review');
    await expectRefusal(assign(project.owner), 400, 'invalid_input');
    await expectRefusal(act(other, project, 'approve'), 404, 'not_found');
    expect(await tasksOf(corrector, 'review_justification')).toHaveLength(1);
    expect(await tasksOf(portal.coordinador, 'review_justification', project.id)).toEqual([]);
    expect((await bodyOf(read(project.owner, project))).reviewer).toBeNull();
    expect(JSON.stringify(await bodyOf(project.owner.get(`${project.url}/history`)))).not.toContain(
      corrector.username,
    );

    await bodyOf(assign(other));
    await expectRefusal(read(corrector, project), 404, 'not_found');
    await coauthorOf(portal, project, await portal.signedIn(['coordinador', 'presentador'])).then(
      (staff) => expectRefusal(act(staff, project, 'approve'), 403, 'own_project'),
    );
  });

  it('is by someone whom an administrador in the project cannot look up', async () => {
    const project = await accepted();
    const author = await portal.signedIn(['administrador', 'presentador']);
    await coauthorOf(portal, project, author);
    const corrector = await portal.signedIn('corrector');
    await bodyOf(act(portal.coordinador, project, 'reviewer', { reviewerId: corrector.id }));
    await justify(project, 4500);
    const traces = async (by: Person) =>
      [
        ...(await bodyOf(by.get('/api/rbac/audit?action=proyecto.assign-reviewer'))).items,
        ...(await bodyOf(by.get(`/api/mail?q=${corrector.email}`))).items,
      ].filter((row) => new RegExp(`${corrector.username}\\b`).test(JSON.stringify(row)));
    expect(await traces(portal.administrador)).toHaveLength(3);
    expect(await traces(author)).toEqual([]);
  });

  it('asks for corrections, of which only the accepted ones enter the report', async () => {
    const { project, corrector } = await reviewed();
    const items = ['resultados', 'gastos-1'].map((id) => ({
      target: `field:${id}`,
      message: 'Complétalo.',
    }));
    await expectRefusal(
      act(corrector, project, 'corrections', { items: [{ target: 'title', message: 'No' }] }),
      400,
      'invalid_input',
    );
    const { request } = await bodyOf(act(corrector, project, 'corrections', { items }));
    expect(request).toMatchObject({ kind: 'justificacion', round: 1, term: { daysLeft: 10 } });
    expect(await bodyOf(project.owner.get('/api/subsanation-requests/my-pending'))).toMatchObject([
      { id: request.id },
    ]);
    await expectRefusal(act(corrector, project, 'approve'), 409, 'subsanacion_open');
    await expectRefusal(saveReport(project, { desviaciones: 'Ninguna' }), 409, 'locked');
    await expectRefusal(save(project, { title: 'Otro' }), 409, 'invalid_state');
    await expectRefusal(
      project.owner.post(`/api/subsanation-requests/${request.id}/respond`),
      409,
      'about_justification',
    );

    await bodyOf(
      saveReport(project, {
        resultados: 'Hecho y medido.',
        'gastos-1': [await expense(project, 4900)],
      }),
    );
    await bodyOf(act(project.owner, project, 'send'));
    expect(await tasksOf(corrector, 'review_justification')).toHaveLength(1);
    expect((await bodyOf(read(corrector, project))).answer.answers.resultados).toBe(
      'Hecho y medido.',
    );
    const verdicts = request.items.map(({ id }, index) => ({
      itemId: id,
      accepted: index === 0,
      comment: 'Ilegible.',
    }));
    const verified = await bodyOf(
      act(corrector, project, 'verify', { items: verdicts, newRound: true }),
    );
    expect(verified).toMatchObject({
      report: { content: { answers: { resultados: 'Hecho y medido.' } } },
      balance: { spent: 450_000 },
      request: { round: 2, items: [{ target: 'field:gastos-1' }] },
    });
    expect(
      (await bodyOf(project.owner.get(`${project.url}/justification/draft`))).balance.spent,
    ).toBe(490_000);

    await portal.travelTo('2026-03-17T09:00Z');
    await bodyOf(
      portal.coordinador.post(`/api/subsanation-requests/${verified.request.id}/expire`),
    );
    expect((await bodyOf(act(corrector, project, 'approve'))).approvedAmount).toBe(450_000);
  });

  it('approves no more than was spent, and less only with a reason', async () => {
    const { project, corrector } = await reviewed();
    for (const body of [{ approvedAmount: 450_001 }, { approvedAmount: 400_000 }])
      await expectRefusal(act(corrector, project, 'approve', body), 400, 'invalid_input');
    const closed = await bodyOf(
      act(corrector, project, 'approve', {
        approvedAmount: 400_000,
        note: 'Una factura es de otro curso.',
      }),
    );
    expect(closed).toMatchObject({ status: 'cerrado', approvedAmount: 400_000, actions: {} });
    expect((await noticesOf(project.owner, 'Justificación aprobada'))[0].body).toMatch(
      /Quedan sin justificar 1\.000,00/,
    );
    await expectRefusal(act(corrector, project, 'approve'), 409, 'invalid_state');
  });
});

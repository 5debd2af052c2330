import { describe, expect, it } from '@jest/globals';
import { remindersOf, runJobAt, tasksOf } from './support/deadlines.js';
import { csvOf } from './support/downloads.js';
import {
  approve,
  awardedProject,
  executionOf,
  type FundedProject,
  ledgerOf,
  pay,
  plan,
  REASON,
  rectify,
  runningProject,
} from './support/execution.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { headOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { rowsIn } from './support/reports.js';
import { accept, expense, justify, renounce, saveReport } from './support/resolution.js';
import { importFile } from './support/tables.js';

const portal = usePortal();
const ADVANCE = { followsPayments: true, advancePercent: 100 };
const REFUND = { kind: 'reintegro' };

it("splits 5.000 € by the centres' expenses, and its advance by their parts, alike on every screen", async () => {
  const project = await runningProject(portal, {
    euros: [4000, 1600, 1400],
    convocatoria: { credit: 500_000, allocationRule: 'parcial' },
    settings: { followsPayments: true, advancePercent: 50 },
  });
  const { convocatoria, centerIds } = project;
  const staff = portal.coordinador;
  expect(await ledgerOf(portal, project)).toEqual([
    [2857.14, 0, 0, 1428.57, 0, 0],
    [1142.86, 0, 0, 571.43, 0, 0],
    [1000, 0, 0, 500, 0, 0],
  ]);
  expect(await bodyOf(staff.get(`${convocatoria.url}/ledger`))).toMatchObject({
    total: 3,
    items: centerIds.map((centerId) => ({ centerId, projectId: project.id })),
  });
  expect(await tasksOf(staff, 'pay_awards', convocatoria.id)).toHaveLength(1);

  await bodyOf(pay(portal, project, 571.43, { centerId: centerIds[1] }));
  const line = { awarded: 114_286, paid: 57_143, toPay: 0 };
  const [{ projects }] = await bodyOf((await headOf(portal, centerIds[1])).get('/api/my-centers'));
  expect(projects).toMatchObject([{ awarded: 114_286, money: line }]);
  expect((await executionOf(project)).money.lines[1]).toMatchObject(line);
  const report = await bodyOf(staff.get(`/api/reports?convocatoriaId=${convocatoria.id}`));
  expect(rowsIn(report, 'payments', 'awarded', 'paid')[1].slice(1)).toEqual([114_286, 57_143]);
  expect((await csvOf(staff.get(`${convocatoria.url}/ledger/export`)))[2].slice(4, 6)).toEqual([
    '1142,86',
    '571,43',
  ]);
  expect(
    (await csvOf(staff.get(`${convocatoria.url}/ledger/treasury`))).map((row) => row.slice(2, 6)),
  ).toEqual([
    ['Código del centro', 'Centro', 'Concepto', 'Importe'],
    [expect.stringMatching(/^98\d{6}$/), expect.any(String), 'Anticipo', '1428,57'],
    [expect.stringMatching(/^98\d{6}$/), expect.any(String), 'Anticipo', '500,00'],
  ]);
  expect((await bodyOf(staff.get(`${convocatoria.url}/execution`))).items).toMatchObject([
    { toPay: 192_857 },
  ]);
  const published = await bodyOf(
    (await portal.signedIn('visitante')).get(`/api/reports?convocatoriaId=${convocatoria.id}`),
  );
  expect(published.charts.map(({ key }) => key)).not.toContain('payments');
});

it('claims 800 € of 3.000 paid and 2.200 justified, with a notice, a term and a task until it is recorded', async () => {
  const project = await runningProject(portal, { settings: { ...ADVANCE, refundDays: 10 } });
  const { id, owner, convocatoria } = project;
  const head = await headOf(portal, project.centerIds[0]);
  await bodyOf(pay(portal, project, 3000));
  await justify(project, 2200);
  await bodyOf(approve(portal, project));
  expect(await ledgerOf(portal, project)).toEqual([[3000, 3000, 2200, 0, 800, 0]]);
  expect(await noticesOf(owner, 'Hay un reintegro pendiente')).toMatchObject([
    { body: expect.stringMatching(/reintegrar 800,00.€[^]*16 de marzo de 2026[^]*recurso/) },
  ]);
  expect(await noticesOf(head, 'Tu centro tiene un reintegro')).toHaveLength(1);
  expect(await tasksOf(owner, 'refund_award', id)).toMatchObject([
    { deadline: { at: '2026-03-16T23:59:59.999Z' } },
  ]);
  await expectRefusal(
    portal.administrador.post(`${convocatoria.url}/archive`),
    409,
    'projects_unsettled',
  );

  await runJobAt(portal, '2026-03-17T09:00:00Z');
  expect((await remindersOf(owner)).at(-1)).toMatch(/Ha terminado el plazo para reintegrar/);
  const mistake = (await bodyOf(pay(portal, project, 800, REFUND))).money.entries[1];
  await bodyOf(
    portal.coordinador.post(`${project.url}/payments/${mistake.id}/reverse`).send(REASON),
  );
  await bodyOf(pay(portal, project, 300, REFUND));
  expect(await tasksOf(portal.coordinador, 'overdue_refund', id)).toHaveLength(1);
  await expectRefusal(pay(portal, project, 500.01, REFUND), 409, 'over_refund');
  await bodyOf(pay(portal, project, 500, REFUND));
  expect(await ledgerOf(portal, project)).toEqual([[3000, 3000, 2200, 0, 0, 800]]);
  expect([
    ...(await tasksOf(owner, 'refund_award', id)),
    ...(await tasksOf(portal.coordinador, 'record_refunds', convocatoria.id)),
  ]).toEqual([]);
  await bodyOf(portal.administrador.post(`${convocatoria.url}/archive`));
  await expectRefusal(pay(portal, project, 1), 409, 'invalid_state');
});

it('tells the authors and the head how to pay a refund', async () => {
  const refundInstructions = 'Con el modelo 800.';
  const project = await runningProject(portal, { settings: { ...ADVANCE, refundInstructions } });
  const head = await headOf(portal, project.centerIds[0]);
  await bodyOf(pay(portal, project, 3000));
  await justify(project, 2200);
  await bodyOf(approve(portal, project));
  const told = [{ body: expect.stringContaining(refundInstructions) }];
  expect(await noticesOf(project.owner, 'Hay un reintegro pendiente')).toMatchObject(told);
  expect(await noticesOf(head, 'Tu centro tiene un reintegro')).toMatchObject(told);
  expect((await executionOf(project)).money).toMatchObject({ refundInstructions });
});

it('enters once a payment that is sent twice, and pays nobody above their part', async () => {
  const project = await awardedProject(portal, { euros: [2000, 1000] });
  await expectRefusal(pay(portal, project, 100), 409, 'invalid_state');
  await bodyOf(accept(project));
  await Promise.all([1, 2, 3].map(() => bodyOf(pay(portal, project, 1200))));
  const { money } = await executionOf(project, portal.coordinador);
  expect(money.entries).toHaveLength(1);
  await expectRefusal(
    pay(portal, project, 1200).query({ seen: money.stamp }),
    409,
    'already_recorded',
  );
  await expectRefusal(pay(portal, project, 5).query({ seen: 'old' }), 409, 'stale_version');

  const race = await Promise.all(
    ['A', 'B'].map((reference) => pay(portal, project, 800, { reference })),
  );
  expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
  await expectRefusal(pay(portal, project, 0.01), 409, 'over_award');
  await expectRefusal(pay(portal, project, 1, { centerId: portal.centerId }), 400, 'invalid_input');
  await expectRefusal(
    pay(portal, project, 1, { centerId: project.centerIds[1], day: '2026-03-03' }),
    400,
    'invalid_input',
  );
  await expectRefusal(
    pay(portal, project, 1, { ...REFUND, centerId: project.centerIds[1] }),
    409,
    'over_refund',
  );
  const partial = await headOf(portal, project.centerIds[1], await portal.signedIn('coordinador'));
  await expectRefusal(
    pay({ ...portal, coordinador: partial }, project, 1, { centerId: project.centerIds[1] }),
    403,
    'own_project',
  );
  expect(await ledgerOf(portal, project)).toEqual([
    [2000, 2000, 0, 0, 0, 0],
    [1000, 0, 0, 0, 0, 0],
  ]);
});

it('reverses an entry with another, once, and lets nothing edit one', async () => {
  const project = await runningProject(portal, { settings: ADVANCE });
  await bodyOf(pay(portal, project, 3000));
  const [payment, refund] = (await bodyOf(pay(portal, project, 500, REFUND))).money.entries;
  const reverse = ({ id }) =>
    portal.coordinador.post(`${project.url}/payments/${id}/reverse`).send(REASON);
  await expectRefusal(reverse(payment), 409, 'refund_recorded');
  for (const entry of [refund, payment]) await bodyOf(reverse(entry));
  await expectRefusal(reverse(payment), 409, 'invalid_state');
  await expectRefusal(reverse({ id: refund.id + 1 }), 409, 'invalid_state');
  expect(await ledgerOf(portal, project)).toEqual([[3000, 0, 0, 3000, 0, 0]]);
  const entries = await csvOf(portal.coordinador.get(`${project.convocatoria.url}/ledger/entries`));
  expect(entries.slice(1).map((row) => row.slice(5, 7))).toEqual([
    ['3000,00', ''],
    ['', '500,00'],
    ['', '-500,00'],
    ['-3000,00', ''],
  ]);
  await expect(portal.database.query('UPDATE ledger_entry SET amount = 1')).rejects.toThrow();
  await expectRefusal(
    portal.coordinador
      .put(`${project.convocatoria.url}/execution-plan`)
      .send({ ...(await plan(portal, project.convocatoria, {})).settings, followsPayments: false }),
    400,
    'invalid_input',
  );
});

it.each<[string, (project: FundedProject) => any, number[]]>([
  ['a renunciation', (project) => renounce(project), [0, 2400, 0, 0, 2400, 0]],
  ['a lower award', (project) => rectify(portal, project, 2000), [2000, 2400, 0, 0, 400, 0]],
  [
    'a failure to justify',
    (project) =>
      justify(project, 3000).then(() =>
        portal.coordinador.post(`${project.url}/justification/fail`).send(REASON),
      ),
    [3000, 2400, 0, 0, 2400, 0],
  ],
])('claims back what %s leaves overpaid', async (_name, act, line) => {
  const project = await runningProject(portal, {
    settings: { followsPayments: true, advancePercent: 80 },
  });
  await bodyOf(pay(portal, project, 2400));
  await bodyOf(act(project));
  expect(await ledgerOf(portal, project)).toEqual([line]);
  expect(await tasksOf(project.owner, 'refund_award', project.id)).toHaveLength(1);
  expect((await bodyOf(project.owner.get(project.url))).hasExecution).toBe(true);
  expect((await executionOf(project)).money.refundTerm).not.toBeNull();
});

it('takes a payment that was no longer due only when staff say so, and claims it back', async () => {
  const project = await runningProject(portal, { settings: ADVANCE });
  await bodyOf(renounce(project));
  await expectRefusal(pay(portal, project, 3000, { day: '2026-03-01' }), 409, 'over_award');
  await expectRefusal(pay(portal, project, 3000.01, { undue: true }), 409, 'over_request');
  await bodyOf(pay(portal, project, 3000, { undue: true }));
  expect(await ledgerOf(portal, project)).toEqual([[0, 3000, 0, 0, 3000, 0]]);
  expect(await tasksOf(project.owner, 'refund_award')).toHaveLength(1);
});

it('says nothing of payments until a call has one, and takes an advance that was paid before the closing', async () => {
  const project = await runningProject(portal);
  const { url, id } = project.convocatoria;
  await justify(project, 2200);
  await bodyOf(approve(portal, project));
  expect(await tasksOf(portal.coordinador, 'pay_awards', id)).toEqual([]);
  expect((await executionOf(project, portal.coordinador)).money).not.toHaveProperty('record');
  await expectRefusal(pay(portal, project, 3000), 409, 'over_award');
  await bodyOf(pay(portal, project, 3000, { day: '2026-03-01' }));
  expect((await bodyOf(portal.coordinador.get(url))).followsPayments).toBe(true);
  expect(await ledgerOf(portal, project)).toEqual([[3000, 3000, 2200, 0, 800, 0]]);
});

it("justifies each centre's own expenses up to its part, and shares those that name none", async () => {
  const project = await runningProject(portal, {
    euros: [2000, 1000, 1000],
    settings: { followsPayments: true },
  });
  const [lead, partner] = project.centerIds;
  const rows = [
    await expense(project, 2500, { centro: `centro-${lead}` }),
    await expense(project, 400, { centro: `centro-${partner}` }),
    await expense(project, 800),
  ];
  await bodyOf(saveReport(project, { resultados: 'Hecho.', veracidad: true, 'gastos-1': rows }));
  const { balance } = await bodyOf(project.owner.post(`${project.url}/justification/send`));
  expect(balance).toMatchObject({
    spent: 370_000,
    justified: 320_000,
    warnings: [expect.stringMatching(/gasta 500,00.€ más que su parte/)],
  });
  expect(balance.centers.map(({ justified }) => justified)).toEqual([200_000, 70_000, 50_000]);
  const less = (amount: number) =>
    approve(portal, project, {
      note: 'Una factura no vale.',
      approvedByCenter: [{ centerId: partner, amount }],
    });
  await expectRefusal(less(70_001), 400, 'invalid_input');
  expect((await bodyOf(less(30_000))).approvedAmount).toBe(280_000);
  expect(await ledgerOf(portal, project)).toEqual([
    [2000, 0, 2000, 2000, 0, 0],
    [1000, 0, 300, 300, 0, 0],
    [1000, 0, 500, 500, 0, 0],
  ]);
});

describe('a sheet of payments', () => {
  const load = ({ convocatoria }: FundedProject, file: string, options = {}) =>
    bodyOf(
      importFile(portal.coordinador, `convocatorias/${convocatoria.id}/payments`, file, options),
    );

  it("is the treasury's own with its days, and is entered once however often it is imported", async () => {
    const project = await runningProject(portal, { euros: [2000, 1000, 500], settings: ADVANCE });
    const [header, ...due] = await csvOf(
      portal.coordinador.get(`${project.convocatoria.url}/ledger/treasury`),
    );
    const file = [
      header,
      due[0].with(6, '01/03/2026').with(7, 'ADO-1'),
      due[1].with(6, '01/03/2026'),
      due[2],
    ]
      .map((row) => row.join(';'))
      .join('\n');
    expect(await load(project, file, { dryRun: true })).toMatchObject({
      applied: false,
      created: 2,
      leftOut: [{ row: 4 }],
    });
    const twice = await Promise.all([load(project, file), load(project, file)]);
    expect(twice.map(({ created, unchanged }) => [created, unchanged]).sort()).toEqual([
      [0, 2],
      [2, 0],
    ]);

    const [{ id }] = (await executionOf(project)).money.entries;
    await bodyOf(portal.coordinador.post(`${project.url}/payments/${id}/reverse`).send(REASON));
    expect(await load(project, file)).toMatchObject({ created: 0, unchanged: 1, leftOutCount: 2 });
    expect((await ledgerOf(portal, project)).map((line) => line[1])).toEqual([0, 1000, 0]);
  });

  it('does not take a transfer again under another day, nor a sheet of refunds for payments', async () => {
    const project = await runningProject(portal);
    const [{ centerCode }] = (await bodyOf(pay(portal, project, 1500, { reference: 'OP-77' })))
      .money.lines;
    await expectRefusal(
      pay(portal, project, 1500, { reference: 'op-77', day: '2026-03-01' }),
      409,
      'already_recorded',
    );
    for (const [headers, cells, message] of [
      ['Fecha;Referencia', '01/03/2026;OP-77', /con esa referencia y ese importe/],
      ['Fecha;Referencia', '02/03/2026;', /le falta la referencia/],
      ['Fecha de reintegro', '01/03/2026', /pueden ser reintegros/],
      ['Fecha;Tipo', '01/03/2026;Ingreso', /El tipo debe ser/],
    ] as const)
      expect(
        await load(
          project,
          `Registro;Código del centro;Importe;${headers}\n1;${centerCode};1500;${cells}`,
        ),
      ).toMatchObject({ applied: false, errors: [{ message: expect.stringMatching(message) }] });
  });

  it('names each row that cannot be entered, and then enters none', async () => {
    const project = await runningProject(portal);
    const [{ centerCode }] = (await executionOf(project)).money.lines;
    const rows = [
      `1;${centerCode};Reintegro;200;02/03/2026`,
      `1;${centerCode};Pago;2.000,00 €;01/03/2026`,
      `1;${centerCode};Pago;2.000,00 €;01/03/2026`,
      `1;${centerCode};Pago;1.500;01/03/2026`,
      `7;${centerCode};Pago;1;01/03/2026`,
      '1;123;Pago;1;01/03/2026',
      `1;${centerCode};Multa;1;01/03/2026`,
      'Total;;;5.702;',
    ];
    const file = ['Registro;Código del centro;Tipo;Importe;Fecha', ...rows].join('\n');
    const { applied, errors } = await load(project, file);
    expect(applied).toBe(false);
    expect(errors.map(({ row, message }) => `${row} ${message}`)).toEqual(
      [
        /^4 Repite la fila 3/,
        /^5 .*no se le pueden pagar 1\.500,00/,
        /^6 .*registro n\.º 7/,
        /^7 El centro 123 no participa/,
        /^8 El tipo/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(await ledgerOf(portal, project)).toEqual([[3000, 0, 0, 0, 0, 0]]);
    await load(project, file, { skipErrors: true });
    expect(await ledgerOf(portal, project)).toEqual([[3000, 2000, 0, 0, 0, 200]]);
  });
});

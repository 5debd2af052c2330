import { describe, expect, it } from '@jest/globals';
import { closeConvocatoria, draftConvocatoria, reviseForm } from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { company } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { limitFactories, objectionsTo } from './support/limits.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { save, submittedProject } from './support/projects.js';
import { totalsIn } from './support/reports.js';
import {
  accept,
  offer,
  rankedProjects,
  renounce,
  resolve,
  saveReport,
} from './support/resolution.js';
import { budgetLine } from './support/samples.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const { withLimits, draftIn, person, centers } = limitFactories(portal);

describe('amounts', () => {
  it('Aula-Empresa gives 3.000 €, and 1.000 € more for each partner centre, up to a ceiling', async () => {
    const project = await draftIn(
      await withLimits(
        { amountPerPartnerCenter: 100_000, amountCeiling: 600_000 },
        { maxAmount: 300_000 },
      ),
      {},
    );
    const partners = await centers(4);
    const asking = (cents: number, count: number) =>
      objectionsTo(project, {
        budget: [budgetLine(cents)],
        partners: [...partners.slice(0, count), company('No cuenta SL')],
      });
    expect(await asking(700_000, 0)).toEqual([
      expect.stringMatching(
        /7\.000,00\s€ y el máximo es 3\.000,00\s€\. Otro centro socio lo subiría 1\.000,00/,
      ),
    ]);
    expect(await asking(500_001, 2)).toEqual([
      expect.stringMatching(/5\.000,01\s€ y el máximo es 5\.000,00/),
    ]);
    expect(await asking(500_000, 2)).toEqual([]);
    expect(await asking(600_001, 4)).toEqual([
      expect.stringMatching(/el máximo es 6\.000,00\s€\.$/),
    ]);
    expect(await asking(500_000, 1)).toHaveLength(1);

    await bodyOf(project.owner.post(`${project.url}/discard-changes`));
    const request = await pendingSubsanacion(portal, project, ['partners']);
    await bodyOf(save(project, { partners: partners.slice(0, 1) }));
    await expectRefusal(project.owner.post(`${request.url}/respond`), 422, 'incomplete');
    await bodyOf(save(project, { budget: [budgetLine(400_000)] }));
    await bodyOf(project.owner.post(`${request.url}/respond`));
  });

  it("a later version's maximum is today's, for the partners that it has", async () => {
    const convocatoria = await withLimits(
      { amountPerPartnerCenter: 100_000 },
      { maxAmount: 300_000 },
    );
    const project = await submittedProject(portal, {
      convocatoria,
      changes: { budget: [budgetLine(300_000)] },
    });
    const changes = { partners: await centers(2), budget: [budgetLine(450_000)] };
    await reviseForm(portal, convocatoria, { maxAmount: 300_000, limits: {} });
    expect(await objectionsTo(project, changes)).toEqual([
      expect.stringMatching(/el máximo es 3\.000,00\s€\.$/),
    ]);
    await reviseForm(portal, convocatoria, {
      maxAmount: 250_000,
      limits: { amountPerPartnerCenter: 100_000 },
    });
    expect(await objectionsTo(project, changes)).toEqual([]);
  });

  it('CyL Innova caps each centre at 20.000 €', async () => {
    const partners = await centers(1);
    const project = await draftIn(
      await withLimits({ amountPerCenter: 2_000_000 }, { maxAmount: 10_000_000 }),
      { partners },
    );
    const budget = (cents: number) => ({
      budget: [
        budgetLine(2_000_000),
        budgetLine(cents, 'material', { id: 'suyo', partnerId: partners[0].id }),
      ],
    });
    expect(await objectionsTo(project, budget(2_000_001))).toEqual([
      expect.stringMatching(
        /^El centro socio 1 gasta 20\.000,01\s€ y el máximo por centro es 20\.000,00/,
      ),
    ]);
    expect(await objectionsTo(project, budget(2_000_000))).toEqual([]);
  });

  it('Erasmus+ KA210 offers 30.000 or 60.000 €, and nothing else', async () => {
    const project = await draftIn(await withLimits({ fixedAmounts: [6_000_000, 3_000_000] }), {
      budget: [],
    });
    const sum = (cents: number, changes: object = {}) => budgetLine(cents, 'tanto-alzado', changes);
    for (const budget of [[], [sum(4_500_000)], [sum(3_000_000), sum(3_000_000, { id: 'otra' })]])
      expect(await objectionsTo(project, { budget })).toHaveLength(1);
    expect(await objectionsTo(project, { budget: [sum(6_000_000)] })).toEqual([]);
    expect((await bodyOf(project.owner.get(project.url))).requestedAmount).toBe(6_000_000);
  });
});

it('a call with no money grants its places by merit, offers a freed one, and ends in certificates', async () => {
  const convocatoria = await draftConvocatoria(portal, {
    credit: 0,
    evaluatorsPerProject: 1,
    alegacionDays: 0,
  });
  expect(
    (await portal.administrador.post(`${convocatoria.url}/publish`)).status,
  ).toBeGreaterThanOrEqual(400);
  await reviseForm(portal, convocatoria, {
    limits: { noMoney: true },
    maxAwards: 1,
    teamRoles: [{ id: 'docente', title: 'Docente', teachingHours: 2 }],
  });
  await bodyOf(portal.administrador.post(`${convocatoria.url}/publish`));
  const [first, second] = await rankedProjects(portal, convocatoria, [0, 0], {
    changes: { budget: [], team: [person('Iria', { role: 'docente' })] },
  });
  await closeConvocatoria(portal, convocatoria);
  const { number, content } = await resolve(portal, convocatoria);
  expect(content.rows.map(({ outcome }) => outcome)).toEqual(['concedido', 'reserva']);
  expect(
    await textOf(portal.coordinador.get(`${convocatoria.url}/lists/${number}/pdf`)),
  ).not.toContain('€');

  for (const by of [portal.coordinador, await portal.signedIn('visitante')])
    expect(
      totalsIn(await bodyOf(by.get(`/api/reports?convocatoriaId=${convocatoria.id}`))).funded,
    ).toBe(1);

  await bodyOf(renounce(first));
  await bodyOf(offer(portal, convocatoria));
  await bodyOf(accept(second));
  expect((await bodyOf(portal.coordinador.get(`${convocatoria.url}/hours`))).teachingHours).toBe(2);
  await bodyOf(saveReport(second, { resultados: 'Hecho.', veracidad: true }));
  await bodyOf(second.owner.post(`${second.url}/justification/send`));
  const { certificates } = await bodyOf(
    portal.coordinador.post(`${second.url}/justification/approve`),
  );
  expect(certificates).toHaveLength(2);
  for (const { owner, url } of [first, second]) {
    expect(JSON.stringify(await noticesOf(owner, ''))).not.toContain('€');
    for (const document of ['pdf', 'receipt'])
      expect(await textOf(owner.get(`${url}/${document}`))).not.toContain('€');
  }
});

// Each limit, with the figures of the real call that has it.
import { describe, expect, it } from '@jest/globals';
import { AddEndorsementsAndMerits1798800000002 } from '#platform/migrations/1798800000002-add-endorsements-and-merits';
import {
  closeConvocatoria,
  convocatoriaWithForm,
  draftConvocatoria,
  projectTypeInput,
  reviseForm,
  type TestConvocatoria,
} from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { company, member, messagesOf, partnerCenter } from './support/forms.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { newCenter, transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  completeDraft,
  save,
  submit,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import { newReason } from './support/reasons.js';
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
import { pendingSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const withLimits = (limits: object, more: object = {}) =>
  convocatoriaWithForm(portal, { limits, ...more });
const draftIn = (convocatoria: TestConvocatoria, changes: object, owner?: Person) =>
  completeDraft(portal, { convocatoria, changes, owner });
const person = (name: string, changes: object = {}) =>
  member(`${name}@example.org`, { name, centerId: portal.centerId, ...changes });
const centers = (count: number, details: object = {}) =>
  Promise.all(
    Array.from({ length: count }, async () => partnerCenter(await newCenter(portal, details))),
  );

/** What the form says as one types. With nothing to say the project is submitted, and otherwise it is refused. */
async function objectionsTo(project: TestProject, changes: object = {}): Promise<string[]> {
  const { problems } = await bodyOf(save(project, changes));
  expect((await submit(project)).status < 300).toBe(problems.length === 0);
  return messagesOf(problems);
}

describe('members', () => {
  it('Zaragoza takes two students at most', async () => {
    const teamRoles = [
      { id: 'docente', title: 'Docente', min: 1 },
      { id: 'estudiante', title: 'Estudiante', max: 2 },
    ];
    const project = await draftIn(
      await withLimits({ minMembers: 2, maxMembers: 4 }, { teamRoles }),
      {},
    );
    const team = (teachers: number, students: number) => ({
      team: [...Array(teachers).fill('docente'), ...Array(students).fill('estudiante')].map(
        (role, index) => person(`p${index}`, { role }),
      ),
    });
    expect(await objectionsTo(project, team(1, 3))).toEqual([
      'La modalidad admite 2 personas con la función «Estudiante» como mucho, y hay 3.',
    ]);
    expect(await objectionsTo(project, team(0, 1))).toEqual([
      'La modalidad pide al menos 2 personas en el equipo.',
      'La modalidad pide al menos 1 persona con la función «Docente».',
    ]);
    expect(await objectionsTo(project, team(3, 2))).toEqual([
      'La modalidad admite 4 personas en el equipo como mucho, y hay 5.',
    ]);
    expect(await objectionsTo(project, team(2, 2))).toEqual([]);
  });
});

describe('teams per person', () => {
  it('Zaragoza allows four, and six simultaneous submissions give exactly four', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 4 });
    const drafts: TestProject[] = [];
    for (let index = 0; index < 6; index += 1)
      drafts.push(
        await draftIn(convocatoria, { title: `Secreto ${index}`, team: [person('Iria')] }),
      );
    const replies = await Promise.all(drafts.map((draft) => submit(draft)));
    const refusals = replies
      .filter(({ status }) => status >= 300)
      .map(({ body }) => [body.code, body.message]);
    const refusal = [
      'limit_reached',
      'Cada persona puede estar en 4 proyectos de la convocatoria como mucho, y Iria ya ha llegado a ese límite.',
    ];
    expect(refusals).toEqual([refusal, refusal]);
    expect(
      await idsOf(
        portal.coordinador.get(
          `/api/proyectos?convocatoriaId=${convocatoria.id}&status=presentado`,
        ),
      ),
    ).toHaveLength(4);
  });

  it('knows a person by account, address or NIF, however they are written', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    const first = await submittedProject(portal, {
      convocatoria,
      changes: { team: [person('ana', { taxId: '12345678Z' })] },
    });
    const project = await draftIn(convocatoria, {});
    for (const same of [
      person('ANA'),
      person('otra', { taxId: '12.345.678-z' }),
      person('suya', { email: first.owner.email }),
    ])
      expect(await objectionsTo(project, { team: [same] })).toEqual([
        expect.stringContaining(`${same.name} ya ha llegado`),
      ]);
    expect(await objectionsTo(project, { team: [person('otra')] })).toEqual([]);
    expect(await objectionsTo(project, { title: 'Conserva su sitio' })).toEqual([]);
    await submittedProject(portal, {
      convocatoria: await withLimits({ teamsPerPerson: 1 }),
      changes: { team: [person('ana')] },
    });
  });

  it('frees the place of a project that leaves, and checks it again on the way back', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    const changes = { team: [person('luz')] };
    const first = await submittedProject(portal, { convocatoria, changes });
    await bodyOf(
      portal.coordinador
        .post(`${first.url}/exclude`)
        .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
    );
    const second = await submittedProject(portal, { convocatoria, changes });
    await expectRefusal(
      portal.coordinador.post(`${first.url}/readmit`).send({ reason: 'Un error' }),
      409,
      'limit_reached',
    );
    const third = await submittedProject(portal, { convocatoria });
    await expectRefusal(transfer(portal.coordinador, third, second.owner), 409, 'limit_reached');
  });

  it('binds a subsanación, when it is answered and when it is accepted', async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    await submittedProject(portal, { convocatoria, changes: { team: [person('ocupada')] } });
    const project = await submittedProject(portal, { convocatoria });
    const request = await pendingSubsanacion(portal, project, ['team']);
    await bodyOf(save(project, { team: [person('ocupada')] }));
    await expectRefusal(project.owner.post(`${request.url}/respond`), 409, 'limit_reached');
    await bodyOf(save(project, { team: [person('libre')] }));
    await bodyOf(project.owner.post(`${request.url}/respond`));
    await submittedProject(portal, { convocatoria, changes: { team: [person('libre')] } });
    await expectRefusal(verify(portal.coordinador, request), 409, 'limit_reached');
  });

  it("does not let a stranger's team use up a place that its holder disowns", async () => {
    const convocatoria = await withLimits({ teamsPerPerson: 1 });
    const teacher = await portal.signedIn('presentador');
    const strangers = await submittedProject(portal, {
      convocatoria,
      changes: { team: [person('yo', { email: teacher.email })] },
    });
    const own = await draftIn(convocatoria, {}, teacher);
    expect(await objectionsTo(own)).toHaveLength(1);
    await bodyOf(teacher.post(`/api/user/teams/${strangers.id}/disown`));
    expect(await objectionsTo(own)).toEqual([]);
  });
});

it('the Ministerio asks for two regions and a company, in five entities at most', async () => {
  const convocatoria = await withLimits(
    { minTerritories: 2, maxEntities: 5, maxPartnerCompanies: 2 },
    { minPartnerCompanies: 1 },
  );
  const project = await draftIn(convocatoria, {
    centerId: await newCenter(portal, { island: 'Tenerife' }),
  });
  const [near, far] = [
    await centers(3, { island: 'TENERIFE' }),
    await centers(1, { island: 'La Palma' }),
  ];
  const firms = ['Uno', 'Dos', 'Tres'].map((name) => company(name, { id: name.toLowerCase() }));
  expect(await objectionsTo(project, { partners: near })).toEqual([
    'La modalidad pide al menos 1 empresa.',
    'La modalidad pide centros de al menos 2 islas distintas, contando el coordinador.',
  ]);
  expect(await objectionsTo(project, { partners: [...near, ...far, firms[0]] })).toEqual([
    'La modalidad admite 5 entidades como mucho, contando el centro coordinador.',
  ]);
  expect(await objectionsTo(project, { partners: [...far, ...firms] })).toEqual([
    'La modalidad admite 2 empresas como mucho.',
  ]);
  expect(await objectionsTo(project, { partners: [...near.slice(1), ...far, firms[0]] })).toEqual(
    [],
  );
});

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

describe('eligible centres', () => {
  it('Aula-Empresa keeps one credit for públicos and another for concertados', async () => {
    const convocatoria = await draftConvocatoria(portal, {
      credit: 1_000_000,
      evaluatorsPerProject: 1,
      alegacionDays: 0,
    });
    await reviseForm(portal, convocatoria, {
      creditShare: 800_000,
      limits: { ownerships: ['publico'] },
    });
    const { id: typeId } = await bodyOf(
      portal.administrador.post(`${convocatoria.url}/project-types`).send(
        projectTypeInput({
          name: 'Concertados',
          creditShare: 200_000,
          limits: { ownerships: ['concertado'] },
        }),
      ),
    );
    await bodyOf(portal.administrador.post(`${convocatoria.url}/publish`));
    const [publico, concertado] = [
      await newCenter(portal, { ownership: 'publico' }),
      await newCenter(portal, { name: 'Colegio Sol', ownership: 'concertado' }),
    ];
    const draft = await draftIn(convocatoria, {});
    expect(await objectionsTo(draft, { centerId: concertado })).toEqual([
      'Colegio Sol es concertado, y la modalidad es para centros públicos.',
    ]);
    expect(await objectionsTo(draft, { centerId: portal.centerId })).toEqual([
      expect.stringContaining('no tiene indicada su titularidad'),
    ]);

    await rankedProjects(portal, convocatoria, [3000], { changes: { centerId: publico } });
    await rankedProjects(portal, { ...convocatoria, typeId }, [2000, 1000], {
      changes: { centerId: concertado },
    });
    const { items } = await bodyOf(portal.coordinador.get(`${convocatoria.url}/ranking`));
    expect(items.map(({ requested, awarded }) => [requested, awarded]).sort()).toEqual([
      [100_000, 0],
      [200_000, 200_000],
      [300_000, 300_000],
    ]);
  });

  it('can be those of some territories or of a list, for partners too unless the type says otherwise', async () => {
    const [listed, unlisted, far] = [
      await newCenter(portal, { island: 'LA GOMERA' }),
      await newCenter(portal, { island: 'La Gomera' }),
      await newCenter(portal, { island: 'Tenerife' }),
    ];
    const limits = { territories: ['La Gomera'], centerIds: [listed, far] };
    const project = await draftIn(await withLimits(limits), {});
    expect(await objectionsTo(project, { centerId: unlisted })).toEqual([
      expect.stringContaining('no está entre los centros'),
    ]);
    expect(
      await objectionsTo(project, { centerId: listed, partners: [partnerCenter(far)] }),
    ).toEqual([expect.stringContaining('no consta que esté en La Gomera')]);
    await reviseForm(portal, project.convocatoria, {
      limits: { ...limits, anyPartnerCenter: true },
    });
    expect(await objectionsTo(project)).toEqual([]);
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

describe("a type's limits", () => {
  const RULES = {
    limits: { maxMembers: 5 },
    endorsements: { leadCenter: true },
    endorsementDays: 3,
    teamRoles: [{ id: 'docente', title: 'Docente', max: 2 }],
  };

  it('are kept by a program that does not know of them, and by «Duplicar»', async () => {
    const convocatoria = await convocatoriaWithForm(portal, RULES);
    await reviseForm(portal, convocatoria, {
      name: 'Otra',
      teamRoles: [{ id: 'docente', title: 'Docente' }],
    });
    const copy = await bodyOf(portal.administrador.post(`${convocatoria.url}/duplicate`));
    for (const { id } of [convocatoria, copy])
      expect(
        (await bodyOf(portal.administrador.get(`/api/convocatorias/${id}`))).projectTypes,
      ).toMatchObject([{ form: RULES }]);
  });

  it.each([
    [{ limits: { minMembers: 3, maxMembers: 2 } }, 'limits.maxMembers'],
    [{ limits: { amountCeiling: 1 } }, 'limits.amountCeiling'],
    [{ limits: { minTerritories: 3, maxPartnerCenters: 1 } }, 'limits.maxPartnerCenters'],
    [{ limits: { maxEntities: 1 }, minPartnerCompanies: 1 }, 'limits.maxEntities'],
    [{ limits: { ownerships: ['mixto'] } }, 'limits.ownerships'],
    [{ teamRoles: [{ id: 'a', title: 'A', min: 2, max: 1 }] }, 'teamRoles.0.max'],
    [{ budgetSections: [] }, 'budgetSections'],
  ])('refuse what no project could meet: %j', async (form, field) => {
    const { typeUrl } = await draftConvocatoria(portal);
    const { fields } = await expectRefusal(
      portal.administrador.put(typeUrl).send(projectTypeInput(form)),
      400,
      'invalid_input',
    );
    expect(Object.keys(fields)).toEqual([field]);
  });
});

it('finds the partner centres and the NIFs of the projects that a release stored', async () => {
  const partners = [...(await centers(2)), company('Solar SL')];
  const { id } = await submittedProject(portal, {
    changes: { partners, team: [person('ana', { taxId: 'X1234567L' })] },
  });
  await portal.database.query(
    `UPDATE project SET partner_center_ids = '{}'; UPDATE team_link SET tax_id = NULL`,
  );
  for (const statement of (new AddEndorsementsAndMerits1798800000002() as any).statements)
    if (statement.startsWith('UPDATE')) await portal.database.query(statement);
  expect(
    await portal.database.query(
      'SELECT partner_center_ids AS ids, tax_id AS nif FROM project JOIN team_link ON project_id = project.id WHERE project.id = $1 AND email IS NOT NULL',
      [id],
    ),
  ).toEqual([{ ids: [partners[0].centerId, partners[1].centerId], nif: 'X1234567L' }]);
});

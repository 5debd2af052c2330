// Each limit, with the figures of the real call that has it.
import { describe, expect, it } from '@jest/globals';
import { AddEndorsementsAndMerits1798800000002 } from '#platform/migrations/1798800000002-add-endorsements-and-merits';
import {
  convocatoriaWithForm,
  draftConvocatoria,
  projectTypeInput,
  reviseForm,
} from './support/convocatorias.js';
import { company, partnerCenter } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { limitFactories, objectionsTo } from './support/limits.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { rankedProjects } from './support/resolution.js';

const portal = usePortal();

const { withLimits, draftIn, person, centers } = limitFactories(portal);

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
      await newCenter(portal, { ownership: 'concertado' }),
    ];
    const draft = await draftIn(convocatoria, {});
    expect(await objectionsTo(draft, { centerId: concertado })).toEqual([
      'El centro coordinador es concertado, y la modalidad es para centros públicos.',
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

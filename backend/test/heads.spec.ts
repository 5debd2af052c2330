import { describe, expect, it } from '@jest/globals';
import { newcomer, registered } from './support/accounts.js';
import { readersOf } from './support/assignment.js';
import { closeConvocatoria, convocatoriaWithForm } from './support/convocatorias.js';
import { assign, assignedEvaluation, scoredProject } from './support/evaluations.js';
import { member, partnerCenter } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { headOf, nameHead, newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import { resolve } from './support/resolution.js';
import { budgetLine } from './support/samples.js';
import { exportFile, importFile } from './support/tables.js';

const portal = usePortal();

const centersOf = (person: Person) => bodyOf(person.get('/api/my-centers'));
const termsIn = async (centerId: number) =>
  (await bodyOf(portal.coordinador.get(`/api/center-heads?centerId=${centerId}`))).items;

describe("a centre's address and ownership", () => {
  const stored = async (code: string, by = portal.administrador) =>
    (await bodyOf(by.get(`/api/educational-centers/search?q=${code}`))).items[0];

  it('are read from a directory, and survive an export', async () => {
    const csv = [
      'Codigo,Denominacion,CorreoElectronico,SegundoCorreoElectronico,Naturaleza,Titular,Concierto',
      '77000001,IES Uno,77000001@Example.org,otro@example.org,Público,Consejería,Público',
      '77000002,CPEIPS Dos,,,Privado,Una fundación,Con niveles concertados',
      '77000003,CPES Tres,,,Privado,Una empresa,Sin niveles concertados',
      '77000004,CEP Cuatro,,,,,',
    ].join('\n');
    expect(
      await bodyOf(importFile(portal.administrador, 'educational-centers', csv)),
    ).toMatchObject({ created: 4 });
    const all = await Promise.all([1, 2, 3, 4].map((last) => stored(`7700000${last}`)));
    expect(all.map(({ email, ownership }) => [email, ownership])).toEqual([
      ['77000001@example.org', 'publico'],
      [null, 'concertado'],
      [null, 'privado'],
      [null, null],
    ]);
    expect((await stored('77000001', await portal.signedIn('presentador'))).email).toBeNull();

    const exported = await exportFile(portal.administrador, 'educational-centers', 'xlsx');
    expect(
      await bodyOf(importFile(portal.administrador, 'educational-centers', exported)),
    ).toMatchObject({ created: 0, updated: 0, errors: [] });
  });

  it('are kept by a file or a program that does not name them', async () => {
    const id = await newCenter(portal, {
      code: '77000009',
      email: 'nueve@example.org',
      ownership: 'concertado',
    });
    await bodyOf(
      importFile(portal.administrador, 'educational-centers', 'codigo;nombre\n77000009;IES Nueve'),
    );
    await bodyOf(
      portal.administrador
        .put(`/api/educational-centers/${id}`)
        .send({ code: '77000009', name: 'IES Nuevo' }),
    );
    expect(await stored('77000009')).toMatchObject({
      name: 'IES Nuevo',
      email: 'nueve@example.org',
      ownership: 'concertado',
    });
  });
});

describe('naming a head', () => {
  it('refuses oneself, crossed or overlapping dates, and an address that nobody has proved', async () => {
    const [centerId, person] = [await newCenter(portal), await portal.signedIn('presentador')];
    const staff = portal.coordinador;
    await expectRefusal(nameHead(staff, centerId, staff), 403, 'own_account');
    await expectRefusal(
      nameHead(staff, centerId, person, { endsOn: '2025-06-30' }),
      400,
      'invalid_input',
    );
    await expectRefusal(
      nameHead(staff, centerId, await registered(portal, newcomer())),
      400,
      'invalid_input',
    );
    const twice = await Promise.all([
      nameHead(staff, centerId, person),
      nameHead(staff, centerId, person),
    ]);
    expect(twice.map(({ status }) => status).sort()).toEqual([201, 400]);
    expect(await noticesOf(person, 'Figuras en la dirección')).toHaveLength(1);
  });

  it('holds from its first day to its last, and a stale screen changes nothing', async () => {
    const [centerId, person] = [await newCenter(portal), await portal.signedIn('presentador')];
    await bodyOf(nameHead(portal.coordinador, centerId, person, { startsOn: '2026-03-03' }));
    const [{ id, stamp }] = await termsIn(centerId);
    const url = `/api/center-heads/${id}?seen=${stamp}`;
    await bodyOf(
      portal.coordinador.put(url).send({ startsOn: '2026-03-03', endsOn: '2026-03-04' }),
    );
    await expectRefusal(portal.administrador.delete(url), 409, 'stale_version');
    const counts: number[] = [];
    for (const instant of ['02T23:59', '03T00:00', '04T23:59', '05T00:00']) {
      await portal.travelTo(`2026-03-${instant}:00Z`);
      counts.push((await centersOf(person)).length);
    }
    expect(counts).toEqual([0, 1, 1, 0]);
    await bodyOf(portal.coordinador.delete(`/api/center-heads/${id}`));
    expect(await termsIn(centerId)).toEqual([]);
  });

  it('works from a file, which can be its own export', async () => {
    const [centerId, person] = [
      await newCenter(portal, { code: '77000020' }),
      await portal.signedIn('presentador'),
    ];
    const importing = (...rows: string[]) =>
      bodyOf(
        importFile(
          portal.coordinador,
          'center-heads',
          ['Código del centro;Correo del director;Desde', ...rows].join('\n'),
        ),
      );
    const row = `77000020;${person.email};15/07/2025`;
    expect(await importing(row, '77000020;nadie@example.org;', `1;${person.email};`)).toMatchObject(
      {
        applied: false,
        errors: [
          {
            row: 3,
            message:
              'No hay ninguna cuenta con el correo nadie@example.org: invítala antes en Usuarios.',
          },
          { row: 4, message: 'No hay ningún centro con el código 1.' },
        ],
      },
    );
    expect(await importing(row)).toMatchObject({ created: 1 });
    expect(await termsIn(centerId)).toMatchObject([
      { startsOn: '2025-07-15', endsOn: null, inOffice: true },
    ]);
    for (const format of ['csv', 'xlsx']) {
      const exported = await exportFile(portal.coordinador, 'center-heads', format);
      expect(await bodyOf(importFile(portal.coordinador, 'center-heads', exported))).toMatchObject({
        created: 0,
        updated: 0,
        errors: [],
      });
    }
  });

  it("takes them off the centre's unsent readings, and keeps them from new ones", async () => {
    const [leadId, partnerId] = [await newCenter(portal), await newCenter(portal)];
    const project = await admittedProject(portal, {
      changes: { centerId: leadId, partners: [partnerCenter(partnerId)] },
    });
    const { evaluator } = await assignedEvaluation(portal, project);
    await headOf(portal, partnerId, evaluator);
    expect(await readersOf(portal, project)).toEqual([]);
    const other = await headOf(portal, leadId, await portal.signedIn('evaluador'));
    for (const head of [evaluator, other])
      expect((await assign(portal.coordinador, project, [head])).status).toBe(409);
  });
});

it('shows a head no draft and no unpublished score, and then the result, the money and the hours', async () => {
  const [leadId, partnerId] = [await newCenter(portal), await newCenter(portal)];
  const [lead, partner] = [await headOf(portal, leadId), await headOf(portal, partnerId)];
  const convocatoria = await convocatoriaWithForm(
    portal,
    { teamRoles: [{ id: 'docente', title: 'Docente', teachingHours: 2 }] },
    { evaluatorsPerProject: 1, alegacionDays: 0, credit: 100_000, allocationRule: 'parcial' },
  );
  const changes = {
    centerId: leadId,
    partners: [partnerCenter(partnerId, 'socio')],
    team: [member('iria@example.org', { role: 'docente', centerId: partnerId })],
    budget: [
      budgetLine(200_000),
      budgetLine(100_000, 'material', { id: 'suyo', partnerId: 'socio' }),
    ],
  };
  const draft = await completeDraft(portal, { convocatoria, changes });
  const project = await scoredProject(portal, {
    convocatoria,
    changes,
    readings: ['27.5/23/16/17'],
  });
  await bodyOf(save(project, { title: 'Aún sin presentar' }));
  const before = await centersOf(partner);
  expect(before).toMatchObject([
    {
      hours: [],
      projects: [
        {
          id: project.id,
          title: 'Huerto solar',
          leads: false,
          requested: 100_000,
          awarded: null,
          result: null,
        },
      ],
    },
  ]);
  expect(JSON.stringify(before)).not.toMatch(/83[.,]5/);

  const brief = (person: Person, centerId: number, { id }: TestProject) =>
    person.get(`/api/my-centers/${centerId}/proyectos/${id}`);
  expect(await bodyOf(brief(partner, partnerId, project))).toMatchObject({
    title: 'Huerto solar',
    budget: [{ amount: 100_000 }],
  });
  await expectRefusal(brief(lead, leadId, draft), 404, 'not_found');
  await expectRefusal(brief(partner, leadId, project), 404, 'not_found');
  await expectRefusal(brief(lead, leadId, await submittedProject(portal)), 404, 'not_found');

  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  const [[ofLead], [ofPartner]] = [await centersOf(lead), await centersOf(partner)];
  expect([ofLead.projects[0].awarded, ofPartner.projects[0].awarded]).toEqual([66_667, 33_333]);
  expect(ofPartner.projects[0].result.outcome).toContain('83,50');
  expect([ofLead.hours, ofPartner.hours]).toMatchObject([
    [],
    [{ teachingHours: 2, people: [{ name: 'Iria Sosa' }] }],
  ]);
});

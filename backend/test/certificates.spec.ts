import { beforeAll, expect, it } from '@jest/globals';
import { closeConvocatoria, reviseForm, type TestConvocatoria } from './support/convocatorias.js';
import { bytesOf, sheetOf, textOf } from './support/downloads.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import type { TestProject } from './support/projects.js';
import {
  accept,
  justify,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolve,
} from './support/resolution.js';

const portal = usePortal();

let convocatoria: TestConvocatoria;
let projects: TestProject[];
let teacher: Person;
let stranger: Person;

beforeAll(async () => {
  convocatoria = await quickConvocatoria(portal, { credit: 1_000_000 });
  const teamRoles = [
    { id: 'coordina', title: 'Coordinación', teachingHours: 1.5, otherHours: 1 },
    { id: 'apoya', title: 'Apoyo', otherHours: 2 },
  ];
  await reviseForm(portal, convocatoria, { teamRoles });
  [teacher, stranger] = [await portal.signedIn('evaluador'), await portal.signedIn('presentador')];
  const team = [
    {
      ...member(teacher.email),
      id: 'a',
      name: 'Łucja Ñúñez Paz',
      role: 'coordina',
      taxId: 'X1234567L',
      centerId: portal.centerId,
    },
    {
      ...member('sin-cuenta@example.org'),
      id: 'b',
      name: 'Iria Sosa',
      role: 'apoya',
      centerId: await newCenter(portal),
    },
    {
      ...member(stranger.email),
      id: 'c',
      name: 'No Participa',
      role: 'apoya',
      centerId: portal.centerId,
    },
  ];
  projects = await rankedProjects(portal, convocatoria, [4000, 4000, 4000], { changes: { team } });
  for (const { id } of projects) await bodyOf(stranger.post(`/api/user/teams/${id}/disown`));
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  await bodyOf(accept(projects[0]));
});

it('adds up the hours of the awards that stand, by centre and person', async () => {
  const hours = () => bodyOf(portal.coordinador.get(`${convocatoria.url}/hours`));
  expect(await hours()).toMatchObject({
    teachingHours: 3,
    otherHours: 6,
    centers: [
      {
        name: 'CIFP Los Alisios',
        people: [
          {
            name: 'Łucja Ñúñez Paz',
            taxId: '****4567*',
            teachingHours: 3,
            projects: [{ pending: false }, { pending: true }],
          },
        ],
      },
      { people: [{ name: 'Iria Sosa', otherHours: 4 }] },
    ],
  });
  await bodyOf(renounce(projects[1]));
  expect(await hours()).toMatchObject({ teachingHours: 1.5, otherHours: 3 });
  expect(await textOf(portal.coordinador.get(`${convocatoria.url}/hours/pdf`))).toContain(
    'Łucja Ñúñez Paz (****4567*) N.º 1, Coordinación 1,5 1',
  );
  expect(await sheetOf(portal.coordinador.get(`${convocatoria.url}/hours/export`))).toMatch(
    /99000001.*Łucja.*Iria Sosa/,
  );
});

it('gives each member of a closed project a certificate that anyone can check', async () => {
  const [project] = projects;
  await justify(project, 4000);
  expect(await bodyOf(teacher.get('/api/user/certificates'))).toEqual([]);
  const { certificates } = await bodyOf(
    portal.coordinador.post(`${project.url}/justification/approve`),
  );
  expect(certificates.map(({ role }) => role)).toEqual([
    'Responsable del proyecto',
    'Coordinación',
    'Apoyo',
  ]);
  const [owners, own, others] = certificates.map(({ id }) => `/api/certificates/${id}`);

  expect(await bodyOf(teacher.get('/api/user/certificates'))).toEqual([certificates[1]]);
  expect(await bodyOf(project.owner.get('/api/user/certificates'))).toEqual([certificates[0]]);
  expect(await noticesOf(teacher, 'Ya tienes tu certificado')).toHaveLength(1);
  await bytesOf(project.owner.get(others));
  for (const refused of [teacher.get(owners), teacher.get(others), stranger.get(own)])
    await expectRefusal(refused, 404, 'not_found');

  const text = await textOf(teacher.get(own));
  expect(text).toMatch(
    /Łucja Ñúñez Paz con NIF \*{4}4567\*.*Huerto solar.*1,5 horas lectivas y 1 hora complementaria/,
  );
  const [code] = /(?<=Código de verificación: )[\dA-F-]+/.exec(text)!;
  const verified = await bodyOf(portal.anonymous().get(`/api/documents/${code}`));
  expect(text).toContain(verified.digest);
  expect(verified.facts).toContainEqual({ label: 'Iniciales', value: 'Ł. Ñ. P.' });
  expect(JSON.stringify(verified)).not.toMatch(/Ñúñez|\*4567/);
  await expectRefusal(portal.anonymous().get('/api/documents/0000'), 404, 'not_found');
});

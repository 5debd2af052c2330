import { beforeAll, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { searchable } from '#platform/text/search';
import { saveProfile } from './support/accounts.js';
import { closeConvocatoria, publishedConvocatoria } from './support/convocatorias.js';
import { assignedEvaluation } from './support/evaluations.js';
import { company, member, partnerCenter } from './support/forms.js';
import { bodyOf, idsOf, type Person } from './support/http.js';
import { pastedText } from './support/pasted-text.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submit,
  submittedProject,
  type TestProject,
} from './support/projects.js';

const portal = usePortal();

const found = (by: Person, q: string, list = 'proyectos') =>
  idsOf(by.get(`/api/${list}`).query({ q }));
const team = (name: string) => [member('ia.sosa@isla.es', { name, centerId: portal.centerId })];
const renameCenter = (id: number, name: string) =>
  portal.database.query(
    `UPDATE educational_center SET name = $2, code = '35001234' WHERE id = $1`,
    [id, name],
  );

let project: TestProject;
let partnerId: number;

beforeAll(async () => {
  partnerId = await newCenter(portal);
  await renameCenter(partnerId, 'I.E.S. Las Breñas');
  const convocatoria = await publishedConvocatoria(portal);
  await submittedProject(portal, { convocatoria });
  project = await submittedProject(portal, {
    convocatoria,
    changes: {
      title: 'Aula «viva» de mecatrónica',
      team: team('Nauzet Oramas Gil'),
      partners: [partnerCenter(partnerId), company('Frío-Sur, S.L.', { taxId: 'B12345674' })],
    },
  });
  await bodyOf(saveProfile(project.owner, { firstName: 'Yaiza', lastName: 'Cabrera Mesa' }));
});

it('folds in SQL just as in TypeScript', async () => {
  const texts = fc
    .sample(pastedText, { seed: 2026, numRuns: 2000 })
    // Node and PostgreSQL may know different versions of Unicode, which adds letters each year.
    .map((text) => text.replace(/\0|(?![ی葛])[\p{Lo}\p{Cn}]/gu, ''))
    .concat(Array.from({ length: 0x24f }, (_, code) => `a${String.fromCharCode(code + 1)}b`))
    .concat(
      'I. E. S. n.º 2/2026, 1.2.3',
      'ŒUVRE Æ Søren Łódź İ ΟΔΟΣ dʼArt col·legi ㅤ',
      'a. b. cd. e',
    );
  const rows = await portal.database.query(
    'SELECT text, searchable(text) AS words FROM unnest($1::text[]) text',
    [texts],
  );
  expect(rows.filter(({ text, words }) => words !== searchable(text))).toEqual([]);
});

it.each([
  'Cabrera Mesa, Yaiza',
  'meca\u00adtronica "viva"',
  'n.º 2',
  'Oramas Gil, Nauzet',
  'ia.sosa@isla.es',
  'IES Las Breñas',
  '35001234',
  'frio sur sl',
  'B-12345674',
  'oramas mecatrónica',
])('finds a project by «%s»', async (q) => {
  expect(await found(portal.coordinador, q)).toEqual([project.id]);
});

it('finds people, centres and audit entries alike', async () => {
  const { administrador } = portal;
  expect(await found(administrador, 'Cabrera Mesa, Yaiza', 'users')).toEqual([project.owner.id]);
  expect(await found(administrador, 'ies (breñas)', 'educational-centers/search')).toEqual([
    partnerId,
  ]);
  expect(await found(administrador, project.owner.email, 'users')).toContain(project.owner.id);
  const entries = await found(administrador, 'Mesa, Yaiza "viva"', 'rbac/audit');
  expect(entries.length).toBeGreaterThan(0);
  expect(await found(administrador, 'Mesa, Yaiza "muerta"', 'rbac/audit')).toEqual([]);
});

it('follows a centre that is renamed', async () => {
  await renameCenter(partnerId, 'CIFP Tafira');
  expect(await found(portal.coordinador, 'C.I.F.P. tafira')).toEqual([project.id]);
  expect(await found(portal.coordinador, 'breñas')).toEqual([]);
});

it('matches a draft or an unsent change only for its authors', async () => {
  const draft = await completeDraft(portal, { changes: { team: team('Gara Borrador') } });
  await bodyOf(save(project, { team: team('Tanausú Pendiente') }));
  expect(await found(draft.owner, 'gara borrador')).toEqual([draft.id]);
  expect(await found(project.owner, 'tanausu')).toEqual([project.id]);
  for (const q of ['gara borrador', 'tanausu'])
    expect(await found(portal.coordinador, q)).toEqual([]);
  expect(await found(draft.owner, 'oramas')).toEqual([]);

  await bodyOf(submit(project));
  expect(await found(portal.coordinador, 'tanausu')).toEqual([project.id]);
  expect(await found(portal.coordinador, 'oramas')).toEqual([]);
});

it('tells a blind reader nothing of who is behind a project', async () => {
  const convocatoria = await publishedConvocatoria(portal, { blindReview: true });
  const changes = {
    title: 'Invernadero',
    team: team('Ayoze Oculto'),
    partners: [company('Viveros Norte')],
  };
  const blind = await admittedProject(portal, { convocatoria, changes });
  await closeConvocatoria(portal, convocatoria);
  const { evaluator, id } = await assignedEvaluation(portal, blind);
  // Neither of these digits is the project's number.
  await portal.database.query(`UPDATE project SET alias = 'A1BC7DEF' WHERE id = $1`, [blind.id]);
  expect(await found(portal.coordinador, 'n.º 7')).toEqual([]);
  expect(await found(portal.coordinador, 'n.º 1 a1bc')).toEqual([blind.id]);
  await bodyOf(saveProfile(evaluator, { firstName: 'Guayarmina' }));
  expect(await found(portal.coordinador, 'guayarmina, ayoze', 'evaluations')).toEqual([id]);
  for (const [list, own] of [
    ['proyectos', blind.id],
    ['evaluations', id],
  ] as const) {
    expect(await found(evaluator, 'invernadero', list)).toEqual([own]);
    for (const q of ['ayoze', 'viveros', 'invernadero ayoze', 'ia.sosa@isla.es', 'n.º 1']) {
      expect([q, await found(evaluator, q, list)]).toEqual([q, []]);
      expect(await found(portal.coordinador, q, list)).toContain(own);
    }
  }
});

// The figures are worked out again here from what the other routes say, with none of the reports' SQL.
import { beforeAll, expect, it } from '@jest/globals';
import { groupedBy } from '#platform/grouped';
import { sumOf } from '#platform/text/decimal';
import { csvOf } from './support/downloads.js';
import { unpackedRecord } from './support/file-jobs.js';
import { bodyOf, type Person } from './support/http.js';
import { usePortal } from './support/portal.js';
import { rowsIn, totalsIn } from './support/reports.js';

const portal = usePortal({ sample: true });
const [EVALUATING, PROVISIONAL, RESOLVED, IN_EXECUTION, ARCHIVED] = [1, 5, 6, 8, 9];

const as = (username: string) => portal.signIn(username, 'demo-red-fp');
const get = (path: string, query = {}, by: Person = portal.administrador) =>
  bodyOf(by.get(`/api/${path}`).query(query));

interface Fact {
  id: number;
  convocatoriaId: number;
  status: string;
  type: string;
  center: string;
  island: string;
  families: string[];
  requested: number;
  awarded: number;
  funded: boolean;
  score: number | null;
}

let projects: any[];
const facts: Fact[] = [];

beforeAll(async () => {
  portal.administrador = await as('administrador');
  projects = (await get('proyectos', { pageSize: 200 })).items;
  const centers = await get('educational-centers');
  for (const [convocatoriaId, own] of groupedBy(
    projects,
    ({ convocatoria }) => convocatoria.id as number,
  )) {
    const convocatoria = await get(`convocatorias/${convocatoriaId}`);
    const { items } = await get(`convocatorias/${convocatoriaId}/ranking`);
    for (const { id, status, projectType, center, requestedAmount } of own.filter(
      (one) => one.status !== 'borrador',
    )) {
      const ranked = items.find(({ projectId }) => projectId === id);
      const { code, name, island } = centers.find((one) => one.id === center.id);
      const { maxTotal } = convocatoria.projectTypes.find(
        (type) => type.id === projectType.id,
      ).rubric;
      facts.push({
        ...{
          id,
          convocatoriaId,
          status,
          island,
          type: projectType.name,
          center: `${name} (${code})`,
          requested: requestedAmount,
        },
        families: (await get(`proyectos/${id}`)).submitted.content.families.map(
          (family) => family.name,
        ),
        awarded: convocatoriaId >= PROVISIONAL ? (ranked?.awarded ?? 0) : 0,
        funded: convocatoriaId >= PROVISIONAL && ranked?.outcome === 'concedido',
        score: ranked ? (100 * ranked.score) / maxTotal : null,
      });
    }
  }
});

function totalsOf(some: Fact[]) {
  const scores = some.flatMap(({ score }) => score ?? []);
  return {
    submitted: some.length,
    funded: some.filter(({ funded }) => funded).length,
    requested: sumOf(some.map(({ requested }) => requested)),
    awarded: sumOf(some.map(({ awarded }) => awarded)),
    score: scores.length > 0 ? Math.round((10 * sumOf(scores)) / scores.length + 1e-9) / 10 : null,
  };
}

function expectFigures(report: any, some: Fact[]) {
  expect(some.length).toBeGreaterThan(0);
  expect(totalsIn(report)).toEqual(totalsOf(some));
  const groupings = { types: 'type', families: 'families', islands: 'island', centers: 'center' };
  for (const [chart, property] of Object.entries(groupings)) {
    const labels = new Set<string>(some.flatMap((fact) => fact[property]));
    const { rows } = report.charts.find(({ key }) => key === chart);
    expect(Object.fromEntries(rows.map(({ label, values }) => [label, values]))).toEqual(
      Object.fromEntries(
        [...labels].map((label) => [
          label,
          totalsOf(some.filter((fact) => [fact[property]].flat().includes(label))),
        ]),
      ),
    );
  }
  const tenths = some.flatMap(({ score }) =>
    score === null ? [] : Math.min(9, Math.floor(score / 10)),
  );
  expect(rowsIn(report, 'scores', 'projects').map(([, count]) => count)).toEqual(
    Array.from({ length: 10 }, (_, tenth) => tenths.filter((one) => one === tenth).length),
  );
  expect(Object.fromEntries(rowsIn(report, 'funnel', 'projects'))).toMatchObject({
    Presentados: some.length,
    Admitidos: some.filter(
      ({ status }) => !['presentado', 'excluido', 'desistido', 'retirado'].includes(status),
    ).length,
    Puntuados: tenths.length,
    'Con ayuda': totalsOf(some).funded,
  });
}

it('gives staff the figures of every call, of each, and under each filter', async () => {
  const all = await get('reports');
  expectFigures(all, facts);
  for (const convocatoriaId of new Set(facts.map((fact) => fact.convocatoriaId)))
    expectFigures(
      await get('reports', { convocatoriaId }),
      facts.filter((fact) => fact.convocatoriaId === convocatoriaId),
    );
  const filters = {
    island: ['islands', 'island'],
    family: ['families', 'families'],
    projectType: ['projectTypes', 'type'],
  };
  for (const [filter, [choices, property]] of Object.entries(filters))
    for (const value of all.choices[choices])
      expectFigures(
        await get('reports', { [filter]: value }),
        facts.filter((fact) => [fact[property]].flat().includes(value)),
      );
});

it('counts each waiting project once, where the lists have it', async () => {
  const waiting = Object.fromEntries(rowsIn(await get('reports'), 'stages', 'projects'));
  const total = async (path: string, query: object) => (await get(path, query)).total;
  const ended = [
    'retirado',
    'excluido',
    'desistido',
    'denegado',
    'renunciado',
    'cerrado',
    'incumplido',
  ];
  // The one alegación that waits is an excluded project's.
  expect(sumOf(Object.values(waiting)) - waiting['Alegación por responder']).toBe(
    projects.filter(({ status, convocatoria }) =>
      status === 'borrador' ? convocatoria.status === 'en_curso' : !ended.includes(status),
    ).length,
  );
  expect(waiting).toMatchObject({
    'Por admitir': await total('proyectos', {
      status: 'presentado',
      inSubsanacion: false,
      lacksEndorsements: false,
    }),
    'Sin visto bueno': await total('proyectos', { inSubsanacion: false, lacksEndorsements: true }),
    'Subsanación sin responder': await total('subsanation-requests', { status: 'pendiente' }),
    'Subsanación por verificar': await total('subsanation-requests', { status: 'respondida' }),
    'En reserva': await total('proyectos', { status: 'reserva' }),
  });
});

it('compares a call with the one before, or with the one asked for', async () => {
  for (const [compareWithId, expected] of [
    [undefined, RESOLVED],
    [EVALUATING, EVALUATING],
  ]) {
    const report = await get('reports', { convocatoriaId: PROVISIONAL, compareWithId });
    expect(report.comparedWith.id).toBe(expected);
    expect(totalsIn(report, 'previous')).toEqual(
      totalsOf(facts.filter(({ convocatoriaId }) => convocatoriaId === expected)),
    );
    expect(rowsIn(report, 'calls')).toHaveLength(2);
  }
});

it('gives a visitante the figures of the published lists', async () => {
  const visitante = await as('visitante');
  const published: Fact[] = [];
  for (const convocatoriaId of [PROVISIONAL, RESOLVED, IN_EXECUTION, ARCHIVED]) {
    const [{ number }] = await get(`convocatorias/${convocatoriaId}/lists`, {}, visitante);
    for (const { projectId, awarded, outcome } of (
      await get(`convocatorias/${convocatoriaId}/lists/${number}`, {}, visitante)
    ).content.rows)
      published.push({
        ...facts.find(({ id }) => id === projectId)!,
        awarded,
        funded: outcome === 'concedido',
      });
  }
  expect(totalsOf(published).awarded).not.toBe(totalsOf(facts).awarded);
  expectFigures(await get('reports', {}, visitante), published);
});

it("exports each chart with its table's figures", async () => {
  for (const { key, measures, rows } of (await get('reports')).charts) {
    const [, ...lines] = await csvOf(portal.administrador.get(`/api/reports/export?chart=${key}`));
    const read = (cell: string, index: number) =>
      cell === '' ? null : Number(cell.replace(',', measures[index].unit === 'cents' ? '' : '.'));
    expect(lines.map(([label, ...cells]) => [label, ...cells.map(read)])).toEqual(
      rows.map(({ label, values }) => [label, ...measures.map((measure) => values[measure.key])]),
    );
  }
});

it("gives each role's dashboard its own figures", async () => {
  const figures = async (by: Person) =>
    Object.fromEntries(
      (await get('dashboard/overview', {}, by)).figures.map(({ key, value }) => [key, value]),
    );
  const awardedTo = (some: Fact[]) =>
    totalsOf(
      some.filter(({ convocatoriaId }) =>
        [RESOLVED, IN_EXECUTION, ARCHIVED].includes(convocatoriaId),
      ),
    ).awarded;
  expect(await figures(await as('coordinador'))).toEqual({
    toAdmit: (
      await get('proyectos', {
        status: 'presentado',
        inSubsanacion: false,
        lacksEndorsements: false,
      })
    ).total,
    inSubsanacion: (await get('subsanation-requests', { open: true })).total,
    toResolve: facts.filter(({ status }) => status === 'admitido').length,
    awarded: awardedTo(facts),
  });
  const presentador = await as('presentador');
  const { items } = await get('proyectos', {}, presentador);
  const own = facts.filter(({ id }) => items.some((item) => item.id === id));
  expect(await figures(presentador)).toMatchObject({
    drafts: items.length - own.length,
    submitted: own.length,
    awarded: awardedTo(own),
  });
  const evaluador = await as('evaluador');
  const sent = (await get('evaluations', { status: 'enviada' }, evaluador)).total;
  expect(await figures(evaluador)).toEqual({
    sent,
    toScore: (await get('evaluations', {}, evaluador)).total - sent,
  });
  expect(await figures(await as('corrector'))).toMatchObject({ toReview: 1 });
  expect(await figures(await as('visitante'))).toMatchObject({ listed: 24, funded: 15 });
});

it.each([
  ['users', 'users', 'holding=evaluador&sort=-email', 'email', (row) => row.email],
  ['sessions', 'rbac/sessions', 'q=127', 'user', (row) => row.user.name],
  ['audit', 'rbac/audit', 'action=list.publish', 'note', (row) => row.note],
  ['mail', 'mail', 'q=definitiva', 'recipient', (row) => row.recipient],
  [
    'subsanation-requests',
    'subsanation-requests',
    'open=true&sort=project',
    'project',
    (row) => row.project.title,
  ],
  ['evaluations', 'evaluations', 'convocatoriaId=1&status=enviada', 'total', (row) => row.total],
  ['assignments', 'assignments', 'convocatoriaId=1', 'emptySeats', (row) => row.emptySeats],
  ['convocatorias', 'convocatorias', '', 'title', (row) => row.title],
  [
    'convocatorias/1/ranking',
    'convocatorias/1/ranking',
    'credit=900000&rule=parcial',
    'awarded',
    (row) => (row.awarded / 100).toFixed(2),
  ],
  ['convocatorias/1/evaluators', 'convocatorias/1/assignment', '', 'load', (row) => row.load],
  ['convocatorias/1/integrity', 'convocatorias/1/integrity', '', 'message', (row) => row.message],
  [
    'convocatorias/5/alegaciones',
    'convocatorias/5/alegaciones',
    '',
    'project',
    (row) => row.project.title,
  ],
  [
    'convocatorias/6/awards',
    'convocatorias/6/awards',
    '',
    'amount',
    (row) => (row.amount / 100).toFixed(2),
  ],
  ['registration-codes', 'registration-codes', 'q=huerto', 'label', (row) => row.label],
])('exports %s with the rows of its screen', async (route, screen, filters, column, cellOf) => {
  const { administrador } = portal;
  for (const label of route === 'registration-codes' ? ['Huerto', 'Taller'] : [])
    await bodyOf(
      administrador
        .post('/api/registration-codes')
        .send({ label, role: 'presentador', maxUses: 1, expiresOn: '2026-04-01' }),
    );
  const shown = await bodyOf(administrador.get(`/api/${screen}?${filters}&pageSize=200`));
  const rows = shown.items ?? shown.evaluators ?? shown.findings ?? shown;
  const url = `/api/exports/${route}?${filters}`;
  expect(rows.length).toBeGreaterThan(0);
  expect((await csvOf(administrador.get(`${url}&columns=${column}`))).slice(1)).toEqual(
    rows.map((row) => [String(cellOf(row)).replace(/^(\d+)\.(\d+)$/, '$1,$2')]),
  );
  const [{ columns }] = await get('exports/columns', { list: route.split('/').pop() });
  expect((await csvOf(administrador.get(url)))[0]).toEqual(columns.map(({ header }) => header));
});

it("puts the lists, the justifications and the certificates in a resolved call's record", async () => {
  const { paths, record } = await unpackedRecord(portal, RESOLVED);
  expect(record.result.problems).toEqual([]);
  expect(
    paths.filter((path) => /\d{4} .*\/solicitud-v/.test(path) && !path.includes('otras')),
  ).toHaveLength(6);
  for (const pattern of [
    /definitiva\.pdf$/,
    /definitiva\.xlsx$/,
    /definitiva-acta\.pdf$/,
    /horas\.pdf$/,
    /justificacion\/justificacion-1\.pdf$/,
    /justificacion\/factura/i,
    /certificados\//,
  ])
    expect(paths).toContainEqual(expect.stringMatching(pattern));
});

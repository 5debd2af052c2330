import { expect, it } from '@jest/globals';
import {
  closeConvocatoria,
  draftConvocatoria,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { scoredProject } from './support/evaluations.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { usePortal } from './support/portal.js';
import { publish, quickConvocatoria, rankedProjects, renounce } from './support/resolution.js';
import { answeredSubsanacion, pendingSubsanacion, verify } from './support/subsanaciones.js';
import { submittedProject } from './support/projects.js';
import { rowsIn, totalsIn } from './support/reports.js';

const portal = usePortal();

const report = (by: Person, convocatoriaId?: number) =>
  bodyOf(by.get('/api/reports').query({ convocatoriaId }));

it('guides an administrador to a first published call, and has empty figures until then', async () => {
  const steps = async (by = portal.administrador) =>
    (await bodyOf(by.get('/api/dashboard/overview'))).setUp.map(({ done, path }) => [done, path]);
  expect(await steps()).toEqual([
    [true, '/master-records'],
    [true, '/users'],
    [false, '/convocatorias/new'],
    [false, null],
    [false, null],
  ]);
  expect(await steps(portal.coordinador)).toEqual([]);
  expect(totalsIn(await report(portal.coordinador))).toEqual({
    submitted: 0,
    funded: 0,
    requested: 0,
    awarded: 0,
    score: null,
  });

  const convocatoria = await draftConvocatoria(portal);
  expect((await steps()).slice(3)).toEqual([
    [true, `/convocatorias/${convocatoria.id}/project-types/new`],
    [false, `/convocatorias/${convocatoria.id}`],
  ]);
  await expectRefusal(
    portal.administrador.get(`/api/reports?convocatoriaId=${convocatoria.id}`),
    404,
    'not_found',
  );
  await bodyOf(portal.administrador.post(`${convocatoria.url}/publish`));
  expect(await steps()).toEqual([]);
});

it("moves a visitante's and an evaluador's figures only when a list is published", async () => {
  const outsiders = [await portal.signedIn('visitante'), await portal.signedIn('evaluador')];
  const seen = () =>
    Promise.all(outsiders.flatMap((by) => [report(by), bodyOf(by.get('/api/dashboard/overview'))]));
  const atFirst = await seen();
  const convocatoria = await quickConvocatoria(portal, { credit: 1_000_000 });
  const [first] = await rankedProjects(portal, convocatoria, [6000, 7000]);
  await closeConvocatoria(portal, convocatoria);
  expect(await seen()).toEqual(atFirst);
  await expectRefusal(
    outsiders[0].get(`/api/reports?convocatoriaId=${convocatoria.id}`),
    404,
    'not_found',
  );

  await bodyOf(publish(portal.coordinador, convocatoria, 'admision'));
  expect(totalsIn(await report(outsiders[0]))).toEqual({
    submitted: 2,
    funded: 0,
    requested: 1_300_000,
    awarded: 0,
    score: null,
  });
  for (const kind of ['provisional', 'definitiva']) {
    await bodyOf(publish(portal.coordinador, convocatoria, kind));
    for (const by of outsiders) {
      const figures = await report(by);
      expect(figures).toMatchObject({
        publishedOnly: true,
        includesProposals: kind === 'provisional',
      });
      expect(totalsIn(figures)).toEqual({
        submitted: 2,
        funded: 1,
        requested: 1_300_000,
        awarded: 600_000,
        score: 84.5,
      });
    }
  }

  const published = await seen();
  await bodyOf(renounce(first));
  await portal.database.query(`UPDATE educational_center SET island = 'Otra'`);
  expect(await seen()).toEqual(published);
  expect(totalsIn(await report(portal.coordinador, convocatoria.id)).awarded).toBe(0);
  await expectRefusal(outsiders[0].get('/api/reports/export?chart=stages'), 404, 'not_found');
});

it('keeps unpublished scores from staff who compete in the call', async () => {
  const owner = await portal.signedIn(['coordinador', 'presentador']);
  const { convocatoria } = await scoredProject(portal, { owner });
  expect(totalsIn(await report(portal.coordinador, convocatoria.id)).score).toBe(77);
  const own = await report(owner, convocatoria.id);
  expect([own.withholdsScores, totalsIn(own).score]).toEqual([true, null]);
  expect(rowsIn(own, 'scores', 'projects').filter(([, count]) => count > 0)).toEqual([]);
});

it.each([
  ['todas', '24/23/15/14.5', 74.8],
  ['dos_proximas', '24/23/15/14.5', 83.3],
  ['dos_proximas', '22/22/15/15', 74],
])(
  'counts readings as the ranking does under «%s», with a third of %s',
  async (thirdReadingRule, third, score) => {
    const convocatoria = await publishedConvocatoria(portal, { thirdReadingRule });
    await scoredProject(portal, { convocatoria, readings: ['27/27/18/18', '18/17/12/11', third] });
    expect(totalsIn(await report(portal.coordinador, convocatoria.id)).score).toBe(score);
  },
);

it('says where projects wait and for how long, and how long subsanaciones took', async () => {
  const convocatoria = await publishedConvocatoria(portal);
  const [waiting, corrected] = [
    await submittedProject(portal, { convocatoria }),
    await submittedProject(portal, { convocatoria }),
  ];
  await pendingSubsanacion(portal, waiting);
  const request = await answeredSubsanacion(portal, corrected);
  await portal.travelTo('2026-03-06T00:01Z');
  await bodyOf(verify(portal.coordinador, request));
  await portal.travelTo('2026-03-09T10:00Z');

  const figures = await report(portal.coordinador, convocatoria.id);
  expect(rowsIn(figures, 'stages', 'projects', 'longest')).toEqual([
    ['Por admitir', 1, 3],
    ['Subsanación sin responder', 1, 7],
  ]);
  expect(rowsIn(figures, 'subsanaciones', 'answers', 'verdicts').slice(0, 3)).toEqual([
    ['0', 1, 0],
    ['1–3', 0, 0],
    ['4–7', 0, 1],
  ]);
});

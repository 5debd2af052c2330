// Each person reads every route that is open to them, before and after each publication.
import { beforeAll, expect, it } from '@jest/globals';
import { closeConvocatoria, type TestConvocatoria } from './support/convocatorias.js';
import { assignedEvaluation, type TestEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, type TestProject } from './support/projects.js';
import {
  accept,
  allege,
  answerAlegacion,
  justify,
  publish,
  quickConvocatoria,
} from './support/resolution.js';
import { budgetLine, reading } from './support/samples.js';
import { inboxOf, operationsFor, readEverything, sightings } from './support/walk.js';

const portal = usePortal();

const SCORE = ['83.5', '83,5'];
const PRIVATE = ['zqcomentario', 'zqtachado'];

let convocatoria: TestConvocatoria;
let project: TestProject;
let evaluation: TestEvaluation;
let visitante: Person;

async function seenBy(person: Person, role: string, markers: string[]): Promise<string[]> {
  const ids = {
    convocatorias: [convocatoria.id],
    proyectos: [project.id],
    evaluations: [evaluation.id],
    lists: [1, 2, 3],
    filings: [1, 2],
    files: [1, 2],
  };
  // The directories hold no result, and are slow to export.
  const operations = operationsFor(role).filter(
    ({ path }) => !/^\/api\/(educational|professional|calendars|docs)/.test(path),
  );
  const replies = new Map([
    ...(await readEverything(person, operations, ids)),
    ...(await inboxOf(portal, person)),
  ]);
  return [...new Set(sightings(replies, markers).map(([marker]) => marker))].sort();
}

beforeAll(async () => {
  convocatoria = await quickConvocatoria(portal, { blindReview: true, alegacionDays: 10 });
  project = await admittedProject(portal, {
    convocatoria,
    changes: { budget: [budgetLine(400_000), budgetLine(50_000, 'viajes')] },
  });
  evaluation = await assignedEvaluation(portal, project);
  const { evaluator, url } = evaluation;
  await bodyOf(
    evaluator
      .patch(url)
      .send({ version: 1, scores: reading('27.5/24/16/16'), comments: { diseno: 'zqcomentario' } }),
  );
  await bodyOf(evaluator.post(`${url}/send`));
  await bodyOf(
    portal.coordinador
      .put(`${project.url}/struck-lines`)
      .send({ lines: [{ lineId: 'viajes', reason: 'zqtachado' }] }),
  );
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'admision'));
  visitante = await portal.signedIn('visitante');
});

it('shows nothing of a result to its owner or a visitante before it is published', async () => {
  const markers = [...SCORE, ...PRIVATE, '"outcome":"concedido"', '"eligible":400000', 'Propuesto'];
  expect(await seenBy(project.owner, 'presentador', markers)).toEqual([]);
  expect(await seenBy(visitante, 'visitante', markers)).toEqual([]);
  const { items } = await bodyOf(portal.coordinador.get(`${convocatoria.url}/ranking`));
  expect(items).toMatchObject([{ score: 83.5, outcome: 'concedido', eligible: 400_000 }]);
});

it('then shows the owner scores and comments without the evaluator, and a visitante the score alone', async () => {
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  const markers = [...SCORE, ...PRIVATE, evaluation.evaluator.username];
  expect(await seenBy(project.owner, 'presentador', markers)).toEqual(
    [...SCORE, ...PRIVATE].sort(),
  );
  expect(await seenBy(visitante, 'visitante', [...markers, project.owner.email])).toEqual(
    SCORE.toSorted(),
  );
});

it('keeps a reopened reading from the owner, and the lists and the alegación from the blind reader', async () => {
  const id = await allege(project, 'zqalegado');
  await bodyOf(
    answerAlegacion(portal.coordinador, id, {
      upheld: true,
      answer: 'zqrespuesta',
      effect: 'reabrir',
      evaluatorNote: 'Revisa el diseño.',
    }),
  );
  const { evaluator, url } = evaluation;
  const { version } = await bodyOf(evaluator.get(url));
  await bodyOf(
    evaluator
      .patch(url)
      .send({ version, scores: { diseno: 28 }, comments: { diseno: 'zqrevisado' } }),
  );
  await bodyOf(evaluator.post(`${url}/send`));

  expect(await seenBy(project.owner, 'presentador', ['87.5', '87,5', 'zqrevisado'])).toEqual([]);
  expect(
    await seenBy(evaluator, 'evaluador', [
      project.owner.username,
      'zqalegado',
      'zqrespuesta',
      'zqtachado',
    ]),
  ).toEqual([]);
  await portal.database.query(
    `INSERT INTO role_assignment (user_id, role, is_active) VALUES ($1, 'visitante', true)`,
    [evaluator.id],
  );
  await expectRefusal(
    evaluator.get(`${convocatoria.url}/lists/2`).set('X-Active-Role', 'visitante'),
    404,
    'not_found',
  );
});

it('keeps the lists from an evaluador with no seat yet, in any role', async () => {
  const person = await portal.signedIn(['evaluador', 'visitante']);
  const read = (by: Person) =>
    by.get(`${convocatoria.url}/lists/1`).set('X-Active-Role', 'visitante');
  await expectRefusal(read(person), 404, 'not_found');
  await bodyOf(read(visitante));
});

it('opens the lists to the reader once the call is resolved, and nothing that follows them', async () => {
  await bodyOf(publish(portal.coordinador, convocatoria, 'definitiva'));
  await bodyOf(accept(project));
  await justify(project, 3210);
  const markers = [
    project.owner.username,
    'zqalegado',
    'zqrespuesta',
    'zqtachado',
    'SolarSL',
    'factura.pdf',
    'Ayudaaceptada',
  ];
  expect(await seenBy(evaluation.evaluator, 'evaluador', markers)).toEqual([
    project.owner.username,
  ]);
  expect(await seenBy(project.owner, 'presentador', markers)).toEqual(markers.toSorted());
});

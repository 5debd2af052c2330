import { beforeAll, describe, expect, it } from '@jest/globals';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { updateUser } from './support/accounts.js';
import {
  assignedEvaluation,
  disputedProject,
  scoredProject,
  sentEvaluation,
} from './support/evaluations.js';
import { closeConvocatoria } from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, type TestProject } from './support/projects.js';
import { publish } from './support/resolution.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();
const integrityOf = ({ convocatoria }: TestProject, by = portal.coordinador) =>
  bodyOf(by.get(`${convocatoria.url}/integrity`));
const findingsOf = async (project: TestProject) =>
  (await integrityOf(project)).findings.map(({ kind, evaluationId }) => [kind, evaluationId]);

async function settledProject() {
  const project = await admittedProject(portal);
  const first = await sentEvaluation(portal, project, '24/24/16/16');
  return { project, first, second: await sentEvaluation(portal, project, '22/22/15/15') };
}

it("finds nothing in a sound call, and shows each evaluator's severity", async () => {
  const { project, first, second } = await settledProject();
  expect(await integrityOf(project)).toMatchObject({
    checked: 2,
    findings: [],
    severity: [
      { id: second.evaluator.id, readings: 1, offset: -6 },
      { id: first.evaluator.id, readings: 1, offset: 6 },
    ],
  });
});

describe('a change made directly in SQL', () => {
  let shared: Awaited<ReturnType<typeof settledProject>>;
  beforeAll(async () => {
    shared = await settledProject();
  });

  it.each([
    ['a comment', `comments = '{"diseno": "Otra cosa"}'`, 'seal'],
    [
      'a comment, passed off as an older seal',
      `comments = '{"diseno": "Otra"}', seals_comments = false`,
      'seal',
    ],
    ['a score', `scores = scores || '{"diseno": 25}'`, 'seal'],
    [
      'a score and the total to match',
      `scores = scores || '{"diseno": 25}', total = 810000`,
      'seal',
    ],
    [
      'two scores that add up the same',
      `scores = scores || '{"diseno": 25, "relevancia": 23}'`,
      'seal',
    ],
    [
      'a score, to one off the scale',
      `scores = scores || '{"diseno": 24.001, "impacto": "16"}'`,
      'seal',
    ],
    [
      'a score, to what is no number',
      `scores = scores || '{"diseno": "mucho", "impacto": null}'`,
      'seal',
    ],
    ['the kind of reading', 'is_third = true', 'seal'],
    ['the total', 'total = total + 1', 'total'],
  ])('to %s shows, with a link to the evaluation', async (_what, change, kind) => {
    const { project, first } = shared;
    const { scores, total } = await portal.database.manager.findOneByOrFail(Evaluation, {
      id: first.id,
    });
    await portal.database.query(`UPDATE evaluation SET ${change} WHERE id = $1`, [first.id]);
    const { findings } = await integrityOf(project);
    expect(findings.filter(({ evaluationId }) => evaluationId)).toMatchObject([
      {
        kind,
        evaluationId: first.id,
        project: { id: project.id },
        message: expect.stringContaining(first.evaluator.username),
      },
    ]);
    await bodyOf(portal.coordinador.get(first.url));
    await portal.database.manager.update(Evaluation, first.id, {
      scores,
      total,
      comments: {},
      sealsComments: true,
      isThird: false,
    });
    expect(await findingsOf(project)).toEqual([]);
  });

  it("to a rubric's weight shows on each of its evaluations", async () => {
    const { project, first, second } = await settledProject();
    await portal.database.query(
      `UPDATE rubric SET definition = jsonb_set(definition, '{sections,0,criteria,0,weight}', '2') WHERE convocatoria_id = $1`,
      [project.convocatoria.id],
    );
    expect(await findingsOf(project)).toEqual([
      ['total', first.id],
      ['total', second.id],
    ]);
  });

  it('is mended by reopening, and is not sealed over by confirming a newer version', async () => {
    const { project, first } = await settledProject();
    await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, project)));
    await portal.database.query(
      `UPDATE evaluation SET scores = scores || '{"diseno": 30}' WHERE id = $1`,
      [first.id],
    );
    await expectRefusal(first.evaluator.post(`${first.url}/uphold`), 409, 'broken_seal');
    expect(await findingsOf(project)).toContainEqual(['seal', first.id]);
    await bodyOf(
      portal.coordinador.post(`${first.url}/reopen`).send({ reason: 'Revisa las cifras' }),
    );
    await bodyOf(first.evaluator.post(`${first.url}/send`));
    expect(await findingsOf(project)).not.toContainEqual(['seal', first.id]);
  });
});

it('lists a missing reading, until it is waived', async () => {
  const project = await scoredProject(portal, { readings: ['20/20/15/15'] });
  expect((await integrityOf(project)).findings).toMatchObject([
    { kind: 'missing', message: 'Tiene 1 de 2 evaluaciones.' },
  ]);
  await bodyOf(
    portal.coordinador
      .post('/api/assignments/waivers')
      .send({ projectId: project.id, reason: 'Baja' }),
  );
  expect(await findingsOf(project)).toEqual([]);
});

it('lists a conflict that arose after the reading', async () => {
  const { project, first } = await settledProject();
  await bodyOf(
    updateUser(portal.administrador, first.evaluator, { educationalCenterId: portal.centerId }),
  );
  expect(await findingsOf(project)).toEqual([['conflict', first.id]]);
});

it('lists a discrepancy until its third reading is sent', async () => {
  const project = await disputedProject(portal);
  const messages = async () =>
    (await integrityOf(project)).findings.map(({ kind, message }) => `${kind}: ${message}`);
  expect(await messages()).toEqual([expect.stringMatching(/^discrepancy: .*nadie/)]);
  const third = await assignedEvaluation(portal, project);
  expect(await messages()).toEqual([expect.stringMatching(/^discrepancy: .*sin enviar/)]);
  await bodyOf(portal.coordinador.post(`${third.url}/annul`).send({ reason: 'Baja' }));
  await sentEvaluation(portal, project, '0/0/0/0');
  expect(await messages()).toEqual([]);
});

it('lists each reading of an outdated version until it is confirmed', async () => {
  const { project, first, second } = await settledProject();
  await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, project)));
  await bodyOf(first.evaluator.post(`${first.url}/uphold`));
  expect(await findingsOf(project)).toEqual([['outdated', second.id]]);
});

it('leaves out the project in which the caller has a stake', async () => {
  const owner = await portal.signedIn(['coordinador', 'presentador']);
  const project = await disputedProject(portal, { owner });
  expect(await integrityOf(project, owner)).toEqual({
    checked: 0,
    total: 0,
    found: 0,
    altered: 0,
    findings: [],
    severity: [],
  });
  await expectRefusal(owner.get(`${project.url}/readings`), 404, 'not_found');
});

describe('a sent evaluation that is undone in SQL', () => {
  it.each([
    ['deleted', 'DELETE FROM evaluation WHERE id = $1'],
    ['annulled', `UPDATE evaluation SET status = 'anulada' WHERE id = $1`],
  ])('shows when it is %s, even after its seat is filled again', async (_name, sql) => {
    const { project, first } = await settledProject();
    await portal.database.query(sql, [first.id]);
    await sentEvaluation(portal, project);
    expect((await integrityOf(project)).findings).toMatchObject([
      { kind: 'history', message: expect.stringContaining(`${first.id} se envió`) },
    ]);
  });
});

it.each([
  ['a changed score', false, `scores = scores || '{"diseno": 30}'`],
  ['an annulled reading that was put back', true, `status = 'enviada'`],
])('publishes no list that rests on %s', async (_name, annulled, change) => {
  const { project, first } = await settledProject();
  const annul = () =>
    bodyOf(portal.coordinador.post(`${first.url}/annul`).send({ reason: 'Baja' }));
  if (annulled) await annul();
  await portal.database.query(`UPDATE evaluation SET ${change} WHERE id = $1`, [first.id]);
  await closeConvocatoria(portal, project.convocatoria);
  const list = () => publish(portal.coordinador, project.convocatoria, 'provisional');

  expect(await findingsOf(project)).toEqual([[annulled ? 'history' : 'seal', first.id]]);
  await expectRefusal(list(), 409, 'projects_unsettled');
  await annul();
  await sentEvaluation(portal, project);
  await bodyOf(list());
});

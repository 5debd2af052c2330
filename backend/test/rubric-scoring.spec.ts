import { describe, expect, it } from '@jest/globals';
import { draftConvocatoria } from './support/convocatorias.js';
import {
  assignedEvaluation,
  readingsOf,
  scoredProject,
  sentEvaluation,
} from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';
import {
  convocatoriaWithRubric,
  comment,
  ERASMUS,
  NETWORKS,
  points,
  rubricOf,
  ZARAGOZA,
  zaragozaReading,
} from './support/rubrics.js';
import { reading, WORKED_CONVOCATORIA } from './support/samples.js';

const portal = usePortal();
const inLibrary = (rubric: object) =>
  bodyOf(portal.administrador.post('/api/rubrics').send(rubric));
const trial = (rubricId: number, readings: object[], rule = 'todas', by = portal.coordinador) =>
  by.post('/api/evaluations/trial').send({
    rubricId,
    rule,
    readings: readings.map((scores, index) => ({ scores, isThird: index === 2 })),
  });

describe('a real rubric', () => {
  it.each([
    [
      'Erasmus+',
      ERASMUS,
      ['28/28/9/18', '27/27/10.5/18'],
      82.75,
      'asociacion: 9,75 puntos, y el mínimo es 10.',
    ],
    [
      'the networks call',
      NETWORKS,
      ['16/11/30/11', '16/10/30/11'],
      67.5,
      'diseno: 10,5 puntos, y el mínimo es 11.',
    ],
  ])(
    'of %s denies a project that misses one minimum',
    async (_name, rubric, readings, total, shortfall) => {
      const project = await scoredProject(portal, {
        convocatoria: await convocatoriaWithRubric(portal, rubric),
        readings,
      });
      expect(await readingsOf(portal, project)).toMatchObject({
        rubric: { maxTotal: 100 },
        result: { total, shortfalls: [shortfall] },
        pending: [],
      });
    },
  );

  it('of Zaragoza knocks a project out only by a majority of all its readings', async () => {
    const convocatoria = await convocatoriaWithRubric(portal, ZARAGOZA, {
      thirdReadingRule: 'dos_proximas',
    });
    const readings = [zaragozaReading(1, 2), zaragozaReading(0, 2)];
    const [saved, out] = [
      await scoredProject(portal, { convocatoria, readings }),
      await scoredProject(portal, { convocatoria, readings }),
    ];
    expect(await readingsOf(portal, saved)).toMatchObject({
      rubric: { maxTotal: 17 },
      result: { total: 16.5, sections: { primera: 12.5, segunda: 4 }, shortfalls: [] },
      pending: [expect.stringContaining('discrepan')],
    });
    // Closest to the reading that knocks it out: one of the two that count, and one of all three.
    await sentEvaluation(portal, saved, zaragozaReading(1, 1));
    await sentEvaluation(portal, out, zaragozaReading(0, 2));
    const { items, unsettled } = await bodyOf(
      portal.coordinador.get(`${convocatoria.url}/ranking`),
    );
    expect(unsettled).toEqual([]);
    expect(items).toMatchObject([
      { projectId: saved.id, position: 1, score: 12.5 },
      {
        projectId: out.id,
        position: null,
        outcome: 'denegado',
        notes: [expect.stringContaining('eliminatorio: «encaje»')],
      },
    ]);
  });
});

it('gives an unscored comment no points, and asks for it if it is required', async () => {
  const convocatoria = await convocatoriaWithRubric(
    portal,
    rubricOf([points('idea', 10, { weight: 1.5 }), comment('nota', { commentRequired: true })]),
  );
  const { url, evaluator } = await assignedEvaluation(
    portal,
    await admittedProject(portal, { convocatoria }),
  );
  await expectRefusal(
    evaluator.patch(url).send({ version: 1, scores: { idea: 7, nota: 50 } }),
    400,
    'invalid_input',
  );
  await expectRefusal(trial(convocatoria.rubricId, [{ idea: 7, nota: 50 }]), 400, 'invalid_input');
  await bodyOf(
    evaluator.patch(url).send({ version: 1, scores: { idea: 7 }, comments: { nota: ' ' } }),
  );
  const { fields } = await expectRefusal(evaluator.post(`${url}/send`), 422, 'incomplete');
  expect(fields).toEqual({ 'comment:nota': 'Falta el comentario.' });
  await bodyOf(evaluator.patch(url).send({ version: 2, comments: { nota: 'Bien' } }));
  expect((await bodyOf(evaluator.post(`${url}/send`))).total).toBe(10.5);
});

describe('a trial', () => {
  it.each([
    ['todas', 74.83, [true, true, true]],
    ['dos_proximas', 83.25, [true, false, true]],
  ])('scores the worked discrepancy under %s', async (rule, total, counts) => {
    const { id } = await inLibrary(ERASMUS);
    const tried = await bodyOf(
      trial(id, WORKED_CONVOCATORIA.projects[2].readings.map(reading), rule),
    );
    expect(tried).toMatchObject({ disagree: true, result: { total, shortfalls: [] } });
    expect(tried.readings.map((one) => one.total)).toEqual([90, 58, 76.5]);
    expect(tried.readings.map((one) => one.counts)).toEqual(counts);
  });

  it('counts all three when two are equally close to the third', async () => {
    const { id } = await inLibrary(rubricOf([points('idea', 10)]));
    const { readings } = await bodyOf(
      trial(id, [{ idea: 9 }, { idea: 3 }, { idea: 6 }], 'dos_proximas'),
    );
    expect(readings.map(({ counts }) => counts)).toEqual([true, true, true]);
  });

  it('leaves out a reading with a level that does not exist', async () => {
    const { id } = await inLibrary(ZARAGOZA);
    const wrong = { ...zaragozaReading(1, 1), tic: 1.5 };
    expect(await bodyOf(trial(id, [wrong]))).toEqual({
      readings: [
        {
          total: 8,
          counts: false,
          problems: [{ target: 'score:tic', label: 'tic', message: 'Elige un nivel.' }],
        },
      ],
      disagree: false,
      merits: {},
      result: null,
    });
  });

  it("refuses an unknown criterion, and an unpublished call's rubric to an evaluador", async () => {
    const evaluador = await portal.signedIn('evaluador');
    const { id } = await inLibrary({
      ...ERASMUS,
      convocatoriaId: (await draftConvocatoria(portal)).id,
    });
    await expectRefusal(
      trial(id, [{ otro: 1 }], 'todas', portal.administrador),
      400,
      'invalid_input',
    );
    await expectRefusal(trial(id, [{}], 'todas', evaluador), 404, 'not_found');
  });
});

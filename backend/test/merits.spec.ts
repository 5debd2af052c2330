import { describe, expect, it } from '@jest/globals';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import {
  closeConvocatoria,
  convocatoriaWithForm,
  draftConvocatoria,
  projectTypeInput,
  type TestConvocatoria,
} from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import { csvOf, sheetOf, textOf } from './support/downloads.js';
import { readingsOf, scoredProject, sentEvaluation } from './support/evaluations.js';
import { company, field, formPlus, member, partnerCenter, rows } from './support/forms.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { pageAt, setPublicity } from './support/network.js';
import { headOf, newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  completeDraft,
  emptyDraft,
  save,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import { totalsIn } from './support/reports.js';
import {
  allege,
  answerAlegacion,
  publish,
  resolve,
  resolvedProjects,
  resultOf,
} from './support/resolution.js';
import { convocatoriaWithRubric, WITH_MERITS } from './support/rubrics.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const QUICK = { evaluatorsPerProject: 1, alegacionDays: 0 };
const meritsOf = ({ url }: TestProject) => bodyOf(portal.coordinador.get(`${url}/merits`));
const selfScoreOf = ({ owner, url }: TestProject) => bodyOf(owner.get(`${url}/self-score`));
const validate = ({ url }: TestProject, corrections: object[] = [], query = {}) =>
  portal.coordinador.post(`${url}/merits/validate`).query(query).send({ corrections });
const inBulk = (...projects: TestProject[]) =>
  bodyOf(
    portal.coordinador
      .post('/api/merits/bulk/validate')
      .send({ projectIds: projects.map(({ id }) => id) }),
  );
const rankingOf = async ({ url }: TestConvocatoria) =>
  (await bodyOf(portal.coordinador.get(`${url}/ranking`))).items;
const NO_LETTER = { meritId: 'empresas', points: 0, reason: 'No aporta su carta.' };

/** Four partner centres, La Gomera and one company. */
async function workedContent() {
  const partners = await Promise.all(
    [1, 2, 3, 4].map(async () => partnerCenter(await newCenter(portal))),
  );
  return {
    centerId: await newCenter(portal, { island: 'LA GOMERA' }),
    partners: [...partners, company('Solar SL')],
  };
}

async function workedProject(convocatoria: TestConvocatoria, ...readings: number[]) {
  const changes = await workedContent();
  return {
    ...(await scoredProject(portal, {
      convocatoria,
      changes,
      readings: readings.map((calidad) => ({ calidad })),
    })),
    ...changes,
  };
}

describe('the worked case', () => {
  it('shows its 12 points to whoever is writing it', async () => {
    const draft = await emptyDraft(portal, {
      convocatoria: await convocatoriaWithRubric(portal, WITH_MERITS),
    });
    expect(await selfScoreOf(draft)).toMatchObject({ total: 0, maxTotal: 14 });
    await bodyOf(save(draft, await workedContent()));
    expect(await selfScoreOf(draft)).toMatchObject({
      total: 12,
      items: [{ computed: 6 }, { computed: 5 }, { computed: 1, basis: '1 empresa: Solar SL.' }],
    });
    await expectRefusal(
      (await portal.signedIn('presentador')).get(`${draft.url}/self-score`),
      404,
      'not_found',
    );
  });

  it('scores 74,50 on every screen and document, once staff have validated it', async () => {
    const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS, { alegacionDays: 0 });
    const project = await workedProject(convocatoria, 60, 65);
    await closeConvocatoria(portal, convocatoria);
    expect(await tasksOf(portal.coordinador, 'validate_merits', convocatoria.id)).toHaveLength(1);
    expect((await publish(portal.coordinador, convocatoria, 'provisional')).status).toBe(409);
    expect((await readingsOf(portal, project)).pending).toEqual(['Tiene méritos sin validar.']);

    expect(await bodyOf(validate(project))).toMatchObject({ total: 12, validated: true });
    expect(await tasksOf(portal.coordinador, 'validate_merits', convocatoria.id)).toEqual([]);
    expect((await readingsOf(portal, project)).result.total).toBe(74.5);
    expect(await rankingOf(convocatoria)).toMatchObject([
      {
        score: 74.5,
        merits: 12,
        explanation: expect.stringContaining(
          'Suma 62,50 puntos de la evaluación y 12,00 de méritos.',
        ),
      },
    ]);
    const { number } = await resolve(portal, convocatoria);
    expect((await resultOf(project)).published).toMatchObject({
      row: { score: 74.5, merits: 12 },
      detail: { maxScore: 100, merits: [{ points: 6 }, { points: 5 }, { points: 1 }] },
    });
    const list = (path: string) =>
      portal.coordinador.get(`${convocatoria.url}/lists/${number}/${path}`);
    for (const document of ['pdf', 'acta'])
      expect(await textOf(list(document))).toContain('74,50 12,00');
    expect(await sheetOf(list('export'))).toContain('"74.5","12"');
    expect(
      totalsIn(
        await bodyOf(portal.coordinador.get(`/api/reports?convocatoriaId=${convocatoria.id}`)),
      ).score,
    ).toBe(74.5);
    expect((await validate(project, [NO_LETTER])).status).toBe(409);
  });

  it('calls for a third reading at a gap of 25,8, not 30', async () => {
    const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS);
    const tried = (low: number) =>
      bodyOf(
        portal.coordinador.post('/api/evaluations/trial').send({
          ...{ rubricId: convocatoria.rubricId, rule: 'todas' },
          readings: [{ scores: { calidad: 65 } }, { scores: { calidad: low } }],
          merits: [
            { id: 'socios', amount: 4 },
            { id: 'isla', values: ['La Gomera'] },
            { id: 'empresas', amount: 1 },
          ],
        }),
      );
    expect(await tried(60)).toMatchObject({
      merits: { socios: 6, isla: 5, empresas: 1 },
      result: { total: 74.5 },
    });
    expect([(await tried(39.3)).disagree, (await tried(39.2)).disagree]).toEqual([false, true]);
    const [close, apart] = [
      await workedProject(convocatoria, 65, 39.3),
      await workedProject(convocatoria, 65, 39.2),
    ];
    const { items } = await bodyOf(
      portal.coordinador.get(`/api/assignments?convocatoriaId=${convocatoria.id}`),
    );
    expect(
      [close, apart].map(({ id }) => items.find(({ project }) => project.id === id).thirdDue),
    ).toEqual([false, true]);
  });
});

it('tells the public how each merit is earned', async () => {
  const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS);
  await setPublicity(portal, convocatoria, {});
  expect(await pageAt(portal, `/publico/convocatorias/${convocatoria.id}`)).toContain(
    '2 puntos por centro socio, hasta 6.',
  );
});

it('keeps merits from readers', async () => {
  const project = await workedProject(await convocatoriaWithRubric(portal, WITH_MERITS));
  await bodyOf(validate(project));
  const { evaluator, url } = await sentEvaluation(portal, project, { calidad: 60 });
  expect(JSON.stringify(await bodyOf(evaluator.get(url)))).not.toContain('capitalina');
  expect(await textOf(evaluator.get(`${url}/pdf`))).toMatch(/60(,00)? (de|sobre) 86/);
});

it('counts them for minimums and ties', async () => {
  const convocatoria = await convocatoriaWithRubric(
    portal,
    { ...WITH_MERITS, minimum: 60, tieBreak: ['socios'] },
    QUICK,
  );
  const plain = (calidad: number) =>
    scoredProject(portal, { convocatoria, readings: [{ calidad }] });
  const [tied, short, lifted] = [
    await plain(62),
    await plain(50),
    await workedProject(convocatoria, 50),
  ];
  await inBulk(tied, short, lifted);
  expect(
    (await rankingOf(convocatoria)).map(({ projectId, score, outcome }) => [
      projectId,
      score,
      outcome,
    ]),
  ).toEqual([
    [lifted.id, 62, 'concedido'],
    [tied.id, 62, 'concedido'],
    [short.id, 50, 'denegado'],
  ]);
});

describe('a correction', () => {
  it('needs a reason and stays within the cap, and its authors learn of it only with the list', async () => {
    const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS, QUICK);
    const project = await workedProject(convocatoria, 60);
    for (const wrong of [{ reason: '' }, { points: 3.01 }, { meritId: 'otro' }])
      await expectRefusal(validate(project, [{ ...NO_LETTER, ...wrong }]), 400, 'invalid_input');
    const { stamp } = await meritsOf(project);
    await bodyOf(validate(project, [NO_LETTER], { seen: stamp }));
    await expectRefusal(validate(project, [], { seen: stamp }), 409, 'stale_version');
    await inBulk(project);
    expect((await meritsOf(project)).total).toBe(11);

    expect((await selfScoreOf(project)).total).toBe(12);
    for (const path of ['history', 'result'])
      expect(
        JSON.stringify(await bodyOf(project.owner.get(`${project.url}/${path}`))),
      ).not.toContain(NO_LETTER.reason);
    await closeConvocatoria(portal, convocatoria);
    const { number } = await resolve(portal, convocatoria);
    expect((await resultOf(project)).published.detail.merits[2]).toMatchObject({
      points: 0,
      correction: { computed: 1, reason: NO_LETTER.reason },
    });
    expect(
      await textOf(portal.coordinador.get(`${convocatoria.url}/lists/${number}/acta`)),
    ).toContain(NO_LETTER.reason);
    const csv = await csvOf(
      portal.coordinador.get(
        `/api/exports/convocatorias/${convocatoria.id}/merits?format=csv&columns=merit,computed,points,reason`,
      ),
    );
    expect(csv.at(-1)).toEqual(['Empresas', '1', '0', NO_LETTER.reason]);
  });

  it('falls when its source changes, and is not passed over in bulk', async () => {
    const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS, QUICK);
    const [project, moved] = [await workedProject(convocatoria), await workedProject(convocatoria)];
    await bodyOf(validate(project, [NO_LETTER]));
    await bodyOf(validate(moved));
    const partners = [...project.partners.slice(0, 4), company('Eólica SL')];
    await bodyOf(
      verify(
        portal.coordinador,
        await answeredSubsanacion(portal, project, ['partners'], { partners }),
      ),
    );
    await portal.database.manager.update(EducationalCenter, moved.centerId, { island: 'Tenerife' });

    const statuses = async (one: TestProject) =>
      (await meritsOf(one)).items.map(({ status }) => status);
    expect([await statuses(project), await statuses(moved)]).toEqual([
      ['validado', 'validado', 'cambiado'],
      ['validado', 'cambiado', 'validado'],
    ]);
    await inBulk(project, moved);
    const { items } = await bodyOf(
      portal.coordinador.get(`${convocatoria.url}/merits?pending=true`),
    );
    expect(items.map((item) => item.project.id)).toEqual([project.id]);
    expect((await meritsOf(moved)).total).toBe(7);
  });

  it('can be undone by an alegación, without reopening the readings', async () => {
    const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS, {
      ...QUICK,
      alegacionDays: 5,
    });
    const project = await workedProject(convocatoria, 60);
    await bodyOf(validate(project, [NO_LETTER]));
    await closeConvocatoria(portal, convocatoria);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    await bodyOf(
      answerAlegacion(portal.coordinador, await allege(project), {
        upheld: true,
        effect: 'revisar_meritos',
      }),
    );
    expect((await publish(portal.coordinador, convocatoria, 'definitiva')).status).toBe(409);
    await bodyOf(validate(project, [{ meritId: 'empresas', points: 1 }]));
    expect(
      (await bodyOf(publish(portal.coordinador, convocatoria, 'definitiva'))).content.rows,
    ).toMatchObject([{ score: 72, merits: 12 }]);
  });
});

it('are validated only once admitted, and not by staff with a stake', async () => {
  const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS);
  expect((await validate(await submittedProject(portal, { convocatoria }))).status).toBe(409);
  const project = await workedProject(convocatoria);
  const head = await headOf(portal, project.centerId, await portal.signedIn('coordinador'));
  await expectRefusal(head.get(`${project.url}/merits`), 404, 'not_found');
  expect((await head.post(`${project.url}/merits/validate`).send({})).status).toBe(403);
  expect(await idsOf(head.get(`${convocatoria.url}/merits`))).toEqual([]);
});

describe('the other sources', () => {
  const merit = (id: string, source: string, rule: object) => ({ id, title: id, source, ...rule });
  const perUnit = { scale: 'per_unit', pointsPerUnit: 0.5, maxPoints: 10 };
  const option = (value: string, points: number) => ({
    scale: 'options',
    options: [{ value, label: value, points }],
  });
  const rubricWith = (...merits: object[]) => ({ ...WITH_MERITS, merits });
  const pointsOf = async (project: TestProject) =>
    Object.fromEntries(
      (await selfScoreOf(project)).items.map(({ id, computed }) => [id, computed]),
    );

  it("read answers, a table's rows, the team, the families and the centre", async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      formPlus(field('tareas', 'table', { columns: [field('tarea', 'short_text')] })),
    );
    const rubric = rubricWith(
      merit('alumnado', 'answer', {
        fieldId: 'alumnado',
        scale: 'bands',
        bands: [
          { from: 26, points: 4 },
          { from: 10, points: 1 },
          { from: 25, points: 2 },
        ],
      }),
      merit('linea', 'answer', { fieldId: 'linea', ...option('verde', 3) }),
      merit('tareas', 'answer', { fieldId: 'tareas', ...perUnit }),
      merit('equipo', 'members', perUnit),
      merit('familias', 'families', perUnit),
      merit('familia', 'family', option('2', 1.25)),
      merit('titularidad', 'ownership', option('publico', 7)),
    );
    await bodyOf(
      portal.administrador.post('/api/rubrics').send({
        ...rubric,
        convocatoriaId: convocatoria.id,
        projectTypeIds: [convocatoria.typeId],
      }),
    );
    const draft = await emptyDraft(portal, { convocatoria });
    await bodyOf(
      save(draft, {
        answers: {
          alumnado: 25,
          linea: 'verde',
          tareas: rows({ tarea: 'Una' }, {}, { tarea: 'Otra' }, { tarea: 'Y otra' }),
        },
        team: [member('a@example.org')],
        familyIds: [1, 2],
        centerId: await newCenter(portal, { ownership: 'publico' }),
      }),
    );
    expect(await pointsOf(draft)).toEqual({
      alumnado: 2,
      linea: 3,
      tareas: 1.5,
      equipo: 0.5,
      familias: 1,
      familia: 1.25,
      titularidad: 7,
    });

    const { projectTypes } = await bodyOf(portal.administrador.get(convocatoria.url));
    const withoutTable = portal.administrador
      .put(convocatoria.typeUrl)
      .send(projectTypeInput({ rubricId: projectTypes[0].rubric.id }));
    expect(JSON.stringify(await expectRefusal(withoutTable, 400, 'invalid_input'))).toContain(
      'El mérito «tareas» lee una pregunta',
    );
  });

  it('reward a centre that has had no award in an earlier call', async () => {
    const [awarded, newcomer] = [await newCenter(portal), await newCenter(portal)];
    await resolvedProjects(
      portal,
      [1000],
      { opensOn: '2026-02-01' },
      { changes: { centerId: awarded } },
    );
    const convocatoria = await convocatoriaWithRubric(
      portal,
      rubricWith(merit('novel', 'no_prior_award', { scale: 'per_unit', maxPoints: 4 })),
    );
    const pointsFor = async (centerId: number) =>
      pointsOf(await completeDraft(portal, { convocatoria, changes: { centerId } }));
    expect([await pointsFor(awarded), await pointsFor(newcomer)]).toEqual([
      { novel: 0 },
      { novel: 4 },
    ]);
  });

  it.each([
    [merit('a', 'companies', option('1', 1)), 'scale'],
    [merit('a', 'companies', { scale: 'per_unit', maxPoints: 3 }), 'pointsPerUnit'],
    [merit('a', 'ownership', option('mixto', 1)), 'options'],
    [merit('a', 'members', { scale: 'bands', bands: [] }), 'bands'],
    [merit('a', 'answer', perUnit), 'fieldId'],
    [merit('a', 'members', { ...perUnit, minimum: 11 }), 'minimum'],
  ])('refuse a merit that cannot be worked out: %j', async (wrong, setting) => {
    const { id } = await draftConvocatoria(portal);
    const { fields } = await expectRefusal(
      portal.administrador.post('/api/rubrics').send({ ...rubricWith(wrong), convocatoriaId: id }),
      400,
      'invalid_input',
    );
    expect(Object.keys(fields)).toEqual([`merits.0.${setting}`]);
  });
});

import { describe, expect, it } from '@jest/globals';
import {
  draftConvocatoria,
  projectTypeInput,
  publishedConvocatoria,
  type TestConvocatoria,
} from './support/convocatorias.js';
import { sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';
import {
  convocatoriaWithRubric,
  comment,
  ERASMUS,
  levels,
  NETWORKS,
  points,
  rubricOf,
  ZARAGOZA,
} from './support/rubrics.js';

const portal = usePortal();
const create = (rubric: object) => portal.administrador.post('/api/rubrics').send(rubric);
const update = (id: number, rubric: object) =>
  portal.administrador.put(`/api/rubrics/${id}`).send(rubric);
const remove = (id: number) => portal.administrador.delete(`/api/rubrics/${id}`);
const rubricsOf = (convocatoria?: Pick<TestConvocatoria, 'id'>) =>
  bodyOf(portal.administrador.get('/api/rubrics').query({ convocatoriaId: convocatoria?.id }));
const inUse = async (convocatoria: TestConvocatoria) =>
  (await rubricsOf(convocatoria)).find(({ projectTypeIds }) =>
    projectTypeIds.includes(convocatoria.typeId),
  );

const FIRST = 'sections.0.criteria.0';
const allKnockOut = levels('a', [0, 1]).levels.map((level) => ({ ...level, knockOut: true }));

it.each([
  ['no maximum', rubricOf([points('a', 0)]), `${FIRST}.maxPoints`],
  ['a step that misses the maximum', rubricOf([points('a', 10, { step: 3 })]), `${FIRST}.step`],
  ['three decimals', rubricOf([points('a', 10, { weight: 0.125 })]), `${FIRST}.weight`],
  [
    "a criterion's minimum out of reach",
    rubricOf([points('a', 10, { minimum: 11, weight: 2 })]),
    `${FIRST}.minimum`,
  ],
  [
    'a total minimum out of reach',
    rubricOf([points('a', 10, { weight: 2 })], { minimum: 20.5 }),
    'minimum',
  ],
  [
    "a section's minimum out of reach",
    { name: 'B', sections: [{ id: 's', title: 'S', minimum: 11, criteria: [points('a', 10)] }] },
    'sections.0.minimum',
  ],
  ['one level', rubricOf([levels('a', [1])]), `${FIRST}.levels`],
  ['two levels with the same points', rubricOf([levels('a', [1, 1])]), `${FIRST}.levels`],
  [
    'only knock-out levels',
    rubricOf([{ ...levels('a', []), levels: allKnockOut }]),
    `${FIRST}.levels`,
  ],
  ['a repeated id', rubricOf([points('a', 1), points('a', 2)]), 'sections'],
  ['nothing to score', rubricOf([comment('a')]), 'sections'],
  [
    'a comment as tie-break',
    rubricOf([points('a', 1), comment('b')], { tieBreak: ['b'] }),
    'tieBreak',
  ],
  ['a repeated tie-break', rubricOf([points('a', 1)], { tieBreak: ['a', 'a'] }), 'tieBreak'],
])('refuses a rubric with %s, and says where', async (_fault, rubric, path) => {
  const { fields } = await expectRefusal(create(rubric), 400, 'invalid_input');
  expect(Object.keys(fields)).toEqual([path]);
});

it('never answers 500 to a null in a rubric', async () => {
  const criteria = ['levels', 'minimum', 'weight', 'step'].flatMap((key) =>
    [points('a', 5), levels('a', [0, 1])].map((criterion) => ({ ...criterion, [key]: null })),
  );
  const nulls = ['minimum', 'tieBreak', 'projectTypeIds', 'convocatoriaId'].map((key) => ({
    ...ERASMUS,
    [key]: null,
  }));
  for (const rubric of [...criteria.map((criterion) => rubricOf([criterion])), ...nulls])
    expect([201, 400]).toContain((await create(rubric)).status);
});

describe('the library', () => {
  it('gives a call a copy, which outlives changes to the original and its deletion', async () => {
    const { id } = await bodyOf(create(ZARAGOZA));
    const convocatoria = await draftConvocatoria(portal);
    await bodyOf(
      portal.administrador.put(convocatoria.typeUrl).send(projectTypeInput({ rubricId: id })),
    );
    const copy = await inUse(convocatoria);
    expect(copy).toMatchObject({ copiedFromId: id, maxTotal: 17, frozen: false });
    expect((await rubricsOf()).map((rubric) => rubric.id)).not.toContain(copy.id);

    expect((await bodyOf(update(id, NETWORKS))).maxTotal).toBe(100);
    await bodyOf(remove(id));
    expect(await inUse(convocatoria)).toEqual({ ...copy, copiedFromId: null });
  });

  it("is not changed through a call's copy", async () => {
    const library = await rubricsOf();
    const copy = await inUse(await draftConvocatoria(portal));
    expect((await bodyOf(update(copy.id, ZARAGOZA))).maxTotal).toBe(17);
    expect(await rubricsOf()).toEqual(library);
  });
});

describe("a call's rubric", () => {
  it('goes only to types of its own call, and stays while one uses it', async () => {
    const [convocatoria, other] = [
      await draftConvocatoria(portal),
      await draftConvocatoria(portal),
    ];
    const former = await inUse(convocatoria);
    const projectTypeIds = [convocatoria.typeId];
    for (const convocatoriaId of [undefined, other.id])
      await expectRefusal(
        create({ ...ZARAGOZA, convocatoriaId, projectTypeIds }),
        400,
        'invalid_input',
      );
    const { id } = await bodyOf(
      create({ ...ZARAGOZA, convocatoriaId: convocatoria.id, projectTypeIds }),
    );
    await expectRefusal(remove(id), 409, 'rubric_in_use');
    await bodyOf(remove(former.id));
    expect(await rubricsOf(convocatoria)).toMatchObject([{ id, projectTypeIds }]);
  });

  it('is duplicated with its call, along with the rules of review', async () => {
    const rules = { blindReview: true, thirdReadingRule: 'dos_proximas' };
    const convocatoria = await convocatoriaWithRubric(portal, ZARAGOZA, rules);
    const next = await bodyOf(portal.administrador.post(`${convocatoria.url}/duplicate`));
    expect(next).toMatchObject(rules);
    expect(
      (await rubricsOf(next)).filter(({ projectTypeIds }) => projectTypeIds.length > 0),
    ).toMatchObject([{ maxTotal: 17 }]);
  });

  it('freezes at its first evaluation, which opens whole after any attempt to remove a criterion', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    const { url } = await sentEvaluation(portal, await admittedProject(portal, { convocatoria }));
    const evaluation = await bodyOf(portal.coordinador.get(url));
    const { id, frozen, name, description, sections, minimum, tieBreak } =
      await inUse(convocatoria);
    expect(frozen).toBe(true);

    const { id: spare } = await bodyOf(create({ ...ZARAGOZA, convocatoriaId: convocatoria.id }));
    for (const attempt of [
      () => update(id, rubricOf([points('relevancia', 30)])),
      () => remove(id),
      () => update(spare, { ...ZARAGOZA, projectTypeIds: [convocatoria.typeId] }),
    ])
      await expectRefusal(attempt(), 409, 'rubric_in_use');
    expect(
      (
        await portal.administrador
          .put(convocatoria.typeUrl)
          .send(projectTypeInput({ rubricId: spare }))
      ).status,
    ).toBe(409);
    expect(await bodyOf(portal.coordinador.get(url))).toEqual(evaluation);

    const renamed = { name: `${name} 2026`, description, sections, minimum, tieBreak };
    expect(await bodyOf(update(id, renamed))).toMatchObject(renamed);
  });
});

import { expect, it } from '@jest/globals';
import { CELL_TYPES, FIELD_TYPES } from '#model/convocatorias/field-types';
import { convocatoriaWithForm, reviseForm } from './support/convocatorias.js';
import { textOf } from './support/downloads.js';
import { company, field, formWith, member, rows } from './support/forms.js';
import { expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, emptyDraft, save, submit } from './support/projects.js';
import { budgetLine } from './support/samples.js';

const portal = usePortal();

/** Each field, and each column of its table, has its type as its id. */
const fieldOf = (type, id = type) =>
  field(id, type, type === 'table' ? { columns: CELL_TYPES.map((cell) => field(cell, cell)) } : {});
const FORM = {
  ...formWith(...FIELD_TYPES.map((type) => fieldOf(type))),
  attachments: [{ id: 'carta', title: 'Carta', required: true, perPartner: true }],
};
const REFERENCES = ['center', 'family', 'file'];
const OTHERS = FIELD_TYPES.filter((type) => !REFERENCES.includes(type));

const SCALARS = [
  true,
  0,
  -0.5,
  1e308,
  2_147_483_647,
  ' ',
  'constructor',
  '%E0%A4%A@😀',
  'http://[',
  [],
  ['a', 'a'],
];
const SHAPES = [
  ...[
    {},
    { toString: 1 },
    { length: 1 },
    [null],
    [1],
    [[]],
    [{}],
    ['a', ...rows({})],
    [{ id: 'a' }],
  ],
  ...[
    [{ id: 'a', cells: [] }],
    [...rows({}), ...rows({})],
    rows({ tostring: 'a' }),
    rows({ toString: 'a' } as any),
  ],
  ...[rows({ number: null }), rows({ number: rows({}) as any })],
];

const trial = (content: object) =>
  portal.administrador.post('/api/forms/trial').send({ form: FORM, content });

/** Sends each change as a trial and as a save. What is saved must then print, and fail to submit cleanly. */
async function expectNoFailure(changes: object[]) {
  const draft = await emptyDraft(portal, {
    convocatoria: await convocatoriaWithForm(portal, FORM),
  });
  let version = 1;
  for (const change of changes) {
    const saved = await draft.owner.patch(draft.url).send({ version, ...change });
    version = saved.body.version ?? version;
    for (const { status, body } of [saved, await trial(change)]) {
      expect(`${status} ${JSON.stringify(change)}`).toMatch(/^(200|400)/);
      expect(JSON.stringify(body.message ?? body.problems)).not.toMatch(
        /must|undefined|NaN|\[object/,
      );
    }
  }
  expect(version).toBeGreaterThan(1);
  expect(await textOf(draft.owner.get(`${draft.url}/pdf`))).toContain('Borrador sin presentar');
  await expectRefusal(submit(draft), 422, 'incomplete');
}

const each = (ids: readonly string[], value: unknown) =>
  Object.fromEntries(ids.map((id) => [id, value]));

it('survives any shape of answer in each type of field and of column', async () => {
  // One refusal hides the rest of a save, so those that refuse most go apart.
  const groups = [OTHERS, ['table'], ['desconocido'], ...REFERENCES.map((type) => [type])];
  await expectNoFailure([
    ...[...SCALARS, ...SHAPES].flatMap((value) =>
      groups.map((ids) => ({ answers: each(ids, value) })),
    ),
    ...SCALARS.flatMap((value) =>
      [OTHERS, REFERENCES].map((ids) => ({ answers: { table: rows(each(ids, value) as any) } })),
    ),
  ]);
});

it('survives any shape of people and documents', async () => {
  await expectNoFailure(
    [null, ...SCALARS, ...SHAPES.slice(0, 7)].flatMap((value: any) => [
      { team: [member('a@b.es', { email: value, role: value, taxId: value })] },
      { team: value, partners: value, documents: value },
      {
        partners: [company(value, { taxId: value })],
        budget: [budgetLine(1, 'material', { partnerId: value })],
      },
      { documents: { carta: value } },
      { documents: { carta: { empresa: value } } },
    ]),
  );
});

it.each([
  '__proto__',
  'constructor',
  'prototype',
  'tostring',
  'toString',
  'hasOwnProperty',
  'length',
])('refuses «%s» as an id, or treats it as any other', async (key) => {
  const draft = await emptyDraft(portal);
  const form = {
    ...formWith(field(key, 'table', { columns: [field(key, 'short_text')] })),
    attachments: [{ id: key, title: 'A', required: true }],
  };
  const answers = { [key]: rows({ [key]: 'Hola' }) };
  const tryOut = (content: object) =>
    portal.administrador.post('/api/forms/trial').send({ form, content });
  const [blank, filled, saved] = [
    await tryOut({}),
    await tryOut({ answers }),
    await save(draft, { answers, documents: { [key]: { [key]: 1 } } }),
  ];
  if (['tostring', 'length'].includes(key)) {
    const problems = ({ body }) =>
      body.problems.map(({ target }) => target).filter((target) => target.endsWith(key));
    expect([problems(blank), problems(filled)]).toEqual([
      [`field:${key}`, `attachment:${key}`],
      [`attachment:${key}`],
    ]);
    expect(saved.body.workingCopy.content.answers).toEqual(answers);
  } else {
    expect([blank.status, filled.status]).toEqual([400, 400]);
    expect(saved.status === 400 ? {} : saved.body.workingCopy.content.answers).toEqual({});
  }
});

it('moves a draft with ill-fitting answers through a change of every type', async () => {
  const convocatoria = await convocatoriaWithForm(portal, FORM);
  const drafts = [];
  for (const value of [true, 7.5, 'a', ['a']]) {
    drafts.push(
      await completeDraft(portal, { convocatoria, changes: { answers: each(OTHERS, value) } }),
    );
  }
  for (const shift of [1, 0, 9, 15]) {
    const fields = FIELD_TYPES.map((id, index) =>
      fieldOf(FIELD_TYPES[(index + shift) % FIELD_TYPES.length], id),
    );
    await reviseForm(portal, convocatoria, formWith(...fields));
    for (const draft of drafts) await expectRefusal(submit(draft), 422, 'incomplete');
  }
});

// Random forms and answers. They share a few ids, so that two forms overlap as two versions do.
import fc from 'fast-check';
import { CELL_TYPES, FIELD_TYPES } from '#model/convocatorias/field-types';
import type { FormField } from '#model/convocatorias/form';
import type { Answer } from '#model/proyectos/content';
import { WORK_PLAN_COLUMNS } from '#platform/text/work-plan';
import { field, formWith, OPTIONS, rows } from './forms.js';
import { content } from './samples.js';

const optionIds = OPTIONS.map(({ id }) => id);

const columns = fc.uniqueArray(
  fc
    .tuple(fc.constantFrom('x', 'y', 'z'), fc.constantFrom(...CELL_TYPES))
    .map(([id, type]) => field(id, type)),
  { minLength: 1, maxLength: 3, selector: ({ id }) => id },
);

const anyField = fc
  .record({
    id: fc.constantFrom('f0', 'f1', 'f2', 'f3', 'f4'),
    type: fc.oneof(fc.constantFrom(...FIELD_TYPES), fc.constantFrom('table', 'long_text')),
    required: fc.boolean(),
    columns,
  })
  .map(({ id, type, required, columns }) =>
    field(id, type, {
      required,
      ...(type === 'table' && { columns }),
      ...(type === 'work_plan' && { columns: [...WORK_PLAN_COLUMNS] }),
    }),
  );

function conditionOn({ id: fieldId, type }: FormField) {
  if (type === 'yes_no') return { fieldId, anyOf: ['true'] };
  if (type.endsWith('choice')) return { fieldId, anyOf: ['a'] };
  return type === 'number' ? { fieldId, above: 5 } : { fieldId };
}

/** Sound, with about half of its fields depending on the one before. */
export const anyForm = fc
  .uniqueArray(fc.tuple(anyField, fc.boolean()), {
    minLength: 2,
    maxLength: 5,
    selector: ([{ id }]) => id,
  })
  .map((drawn) =>
    formWith(
      ...drawn.map(([question, depends], index) => {
        const source = drawn[index - 1]?.[0];
        return depends && source && source.type !== 'notice'
          ? { ...question, condition: conditionOn(source) }
          : question;
      }),
    ),
  );

/** Each is marked, so that a test can tell typed text from an option's id. */
const typed = fc.oneof(
  fc.nat().map((n) => `«texto ${n}»`),
  fc.constant(' '),
);

function answersTo(fields: FormField[]): fc.Arbitrary<any> {
  const asked = fields.filter(({ type }) => type !== 'notice');
  return fc
    .record(Object.fromEntries(asked.map((question) => [question.id, answerTo(question)])), {
      requiredKeys: [],
    })
    .map((answers) => ({ ...answers }));
}

/** What its control can produce, half-typed figures included. */
function answerTo({ type, columns }: FormField): fc.Arbitrary<Answer> {
  if (columns)
    return fc
      .array(fc.oneof(answersTo(columns), fc.constant({})), { maxLength: 2 })
      .map((cells) => rows(...cells));
  if (type === 'yes_no' || type === 'declaration') return fc.boolean();
  if (type === 'choice') return fc.constantFrom(...optionIds);
  if (type === 'multi_choice') return fc.subarray(optionIds);
  if (type === 'number' || type === 'money') return fc.oneof(fc.nat(10), typed);
  return ['file', 'center', 'family'].includes(type) ? fc.integer({ min: 901, max: 909 }) : typed;
}

/** Its references are the numbers above 900. */
export const anyDraft = anyForm.chain((form) =>
  answersTo(form.sections[0].fields).map((answers) => ({ form, draft: content({ answers }) })),
);

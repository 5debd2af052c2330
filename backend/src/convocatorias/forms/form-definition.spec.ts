import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { anyForm } from '#test/support/arbitrary-forms';
import { field } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { FORM } from '#test/support/samples';
import { formFaults } from './form-definition.js';
import { normalisedForm } from './normalised-form.js';

const [text, number, choice] = FORM.sections[0].fields;
const withFields = (...fields) => ({ ...FORM, sections: [{ ...FORM.sections[0], fields }] });
const withShares = (...shares: number[]) => ({
  ...FORM,
  budgetSections: shares.map((maxPercent, n) => ({ id: `p${n}`, title: 'Partida', maxPercent })),
});
const after = (source, rule = {}) =>
  withFields(source, { ...text, condition: { fieldId: source.id, ...rule } });
const table = (changes) => field('t', 'table', { columns: [text], ...changes });
const twice = (item) => [item, item];
const FIRST = 'sections.0.fields.0';
const CONDITION = 'sections.0.fields.1.condition';

it('leaves a sound form as it is', () => {
  expect(normalisedForm(FORM)).toStrictEqual(FORM);
  expect(formFaults(FORM)).toEqual({});
  expect(formFaults(withShares(33.33, 33.33, 33.34))).toEqual({});
});

it('takes any type of field and condition, and normalises a form only once', () => {
  holds(
    fc.property(anyForm, (form) => {
      const normalised = normalisedForm(form);
      expect(formFaults(normalised)).toEqual({});
      expect(normalisedForm(normalised)).toStrictEqual(normalised);
    }),
  );
});

it("drops the settings that a field's type does not read", () => {
  expect(
    normalisedForm(withFields({ ...text, help: '', min: 3, options: choice.options })),
  ).toStrictEqual(withFields(text));
});

it.each([
  ['a repeated field', withFields(text, text), 'sections'],
  [
    '301 fields',
    withFields(...Array.from({ length: 301 }, (_, n) => ({ ...text, id: `c${n}` }))),
    'sections',
  ],
  [
    'a choice of one',
    withFields({ ...choice, options: choice.options.slice(1) }),
    'sections.0.fields.0.options',
  ],
  ['an empty range', withFields(text, { ...number, min: 501 }), 'sections.0.fields.1.max'],
  ['shares under the whole', withShares(33.33, 33.33, 33.33), 'budgetSections'],
  [
    'a repeated budget section',
    { ...FORM, budgetSections: [...FORM.budgetSections, ...FORM.budgetSections] },
    'budgetSections',
  ],
  ['a maximum amount below zero', withFields(field('f', 'money', { max: -1 })), `${FIRST}.max`],
  ['more ticks than options', withFields(field('f', 'multi_choice', { min: 4 })), `${FIRST}.min`],
  ['a table with no columns', withFields(table({ columns: [] })), `${FIRST}.columns`],
  ['a repeated column', withFields(table({ columns: twice(text) })), `${FIRST}.columns`],
  ['half a row', withFields(table({ max: 1.5 })), `${FIRST}.max`],
  [
    'a column at fault',
    withFields(table({ columns: [{ ...choice, options: [] }] })),
    `${FIRST}.columns.0.options`,
  ],
  [
    'a condition on a later field',
    withFields({ ...text, condition: { fieldId: number.id } }, number),
    `${FIRST}.condition`,
  ],
  [
    'a condition on itself',
    withFields({ ...text, condition: { fieldId: text.id } }),
    `${FIRST}.condition`,
  ],
  [
    'a section that depends on its own field',
    { ...FORM, sections: [{ ...FORM.sections[0], condition: { fieldId: text.id } }] },
    'sections.0.condition',
  ],
  ['a condition on a notice', after(field('f', 'notice')), CONDITION],
  ['a condition on a missing option', after(choice, { anyOf: ['otra'] }), CONDITION],
  ['a condition on no option', after(choice, { anyOf: [] }), CONDITION],
  ['a threshold on a choice', after(choice, { above: 1 }), CONDITION],
  ['a repeated document', { ...FORM, attachments: twice({ id: 'a' }) }, 'attachments'],
  ['a repeated role', { ...FORM, teamRoles: twice({ id: 'a' }) }, 'teamRoles'],
  [
    'more partners than a project can have',
    { ...FORM, minPartnerCenters: 13, minPartnerCompanies: 13 },
    'minPartnerCenters',
  ],
])('points at %s', (_name, form, path) => {
  expect(Object.keys(formFaults(form))).toEqual([path]);
});

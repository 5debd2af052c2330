import { expect, it } from '@jest/globals';
import { FORM } from '../../../test/support/samples.js';
import { formFaults, normalisedForm } from './form-definition.js';

const [text, number, choice] = FORM.sections[0].fields;
const withFields = (...fields) => ({ ...FORM, sections: [{ ...FORM.sections[0], fields }] });
const withShares = (...shares: number[]) => ({
  ...FORM,
  budgetSections: shares.map((maxPercent, n) => ({ id: `p${n}`, title: 'Partida', maxPercent })),
});

it('leaves a sound form as it is', () => {
  expect(normalisedForm(FORM)).toStrictEqual(FORM);
  expect(formFaults(FORM)).toEqual({});
  expect(formFaults(withShares(33.33, 33.33, 33.34))).toEqual({});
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
])('points at %s', (_name, form, path) => {
  expect(Object.keys(formFaults(form))).toEqual([path]);
});

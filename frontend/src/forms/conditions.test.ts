import { expect, it } from 'vitest';
import type { ConditionDto, FormDto } from '#api/generated/api.schemas';
import { shownSections } from './conditions';

const field = (id: string, condition?: ConditionDto) => ({ id, condition });
const shown = (sections: object[], values: Record<string, unknown>) =>
  shownSections({ sections } as FormDto, values).map(({ fields }) => fields.map(({ id }) => id));

it.each([
  [{ anyOf: ['false'] }, false, true],
  [{ anyOf: ['false'] }, undefined, false],
  [{ anyOf: ['x'] }, ['y', 'x'], true],
  [{ above: 10 }, 10, false],
  [{ above: 10 }, 10.5, true],
  [{ above: 10 }, '11 o 12', false],
  [{}, 0, true],
  [{}, '  ', false],
  [{}, [], false],
  [{}, [{ id: 'r', cells: { a: ' ' } }], false],
  [{}, [{ id: 'r', cells: { a: false } }], true],
])('the condition %j on the answer %j is met: %s', (rule, answer, isMet) => {
  const fields = [field('a'), field('b', { fieldId: 'a', ...rule })];
  expect(shown([{ fields }], { 'field:a': answer })).toEqual([isMet ? ['a', 'b'] : ['a']]);
});

it('reveals nothing through a hidden answer, and drops a section left empty', () => {
  const sections = [
    { fields: [field('a')] },
    { condition: { fieldId: 'a' }, fields: [field('b')] },
    { fields: [field('c', { fieldId: 'b' })] },
  ];
  expect(shown(sections, { 'field:a': true, 'field:b': 'sí' })).toEqual([['a'], ['b'], ['c']]);
  expect(shown(sections, { 'field:a': false, 'field:b': 'sí' })).toEqual([['a']]);
});

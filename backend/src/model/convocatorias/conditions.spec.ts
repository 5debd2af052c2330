import { expect, it } from '@jest/globals';
import { field, formWith, rows } from '#test/support/forms';
import { dependentsOf, shownFields } from './conditions.js';

const idsShown = (form, answers) => shownFields(form, answers).map(({ id }) => id);

it.each<[any, object, any[], any[]]>([
  ['yes_no', { anyOf: ['true'] }, [true], [false, undefined]],
  ['yes_no', { anyOf: ['false'] }, [false], [true, undefined]],
  ['choice', { anyOf: ['a', 'b'] }, ['a', 'b'], ['c', undefined]],
  ['multi_choice', { anyOf: ['a'] }, [['c', 'a']], [['b'], []]],
  ['number', { above: 0 }, [0.5], [0, -1, '7', undefined]],
  ['number', {}, [0], [undefined]],
  ['short_text', {}, ['a'], [' ', undefined]],
  ['declaration', {}, [true], [false]],
  ['table', {}, [rows({}, { x: 'a' })], [[], rows({}), rows({ x: ' ' }), rows({ antigua: 'a' })]],
])('shows what depends on a %s with %j for the right answers only', (type, rule, meet, miss) => {
  const form = formWith(
    field('origen', type, type === 'table' ? { columns: [field('x', 'short_text')] } : {}),
    field('detalle', 'short_text', { condition: { fieldId: 'origen', ...rule } }),
  );
  const reveals = (origen) => idsShown(form, { origen }).includes('detalle');
  expect([...meet, ...miss].filter(reveals)).toEqual(meet);
});

const CHAIN = {
  ...formWith(),
  sections: [
    {
      ...{ id: 'uno', title: 'Uno' },
      fields: [
        field('aviso', 'notice'),
        field('a', 'yes_no'),
        field('b', 'yes_no', { condition: { fieldId: 'a', anyOf: ['true'] } }),
      ],
    },
    {
      id: 'dos',
      title: 'Dos',
      condition: { fieldId: 'b', anyOf: ['true'] },
      fields: [field('c', 'short_text')],
    },
    {
      id: 'tres',
      title: 'Tres',
      fields: [field('d', 'short_text', { condition: { fieldId: 'c' } }), field('e', 'short_text')],
    },
  ],
};

it("follows a chain through sections, where a hidden field's old answer reveals nothing", () => {
  expect(idsShown(CHAIN, { a: true, b: true, c: 'x' })).toEqual([...'abcde']);
  expect(idsShown(CHAIN, { a: true, b: false, c: 'x' })).toEqual([...'abe']);
  expect(idsShown(CHAIN, { a: false, b: true, c: 'x' })).toEqual([...'ae']);
});

it('lists all that depends on a field, however indirectly', () => {
  expect([...'abcde'].map((id) => dependentsOf(CHAIN, id).join(''))).toEqual([
    'bcd',
    'cd',
    'd',
    '',
    '',
  ]);
});

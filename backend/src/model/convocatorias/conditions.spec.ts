import { expect, it } from '@jest/globals';
import { CHAIN, CONDITION_CASES } from '#test/fixtures/conditions';
import { field, formWith } from '#test/support/forms';
import { dependentsOf, shownFields } from './conditions.js';

it.each(CONDITION_CASES)('shows the right fields for $name', ({ sections, answers, shown }) => {
  expect(shownFields({ sections } as any, answers).map(({ id }) => id)).toEqual(shown);
});

it('leaves out a notice, which takes no answer', () => {
  expect(shownFields(formWith(field('aviso', 'notice')), {})).toEqual([]);
});

it('lists all that depends on a field, however indirectly', () => {
  const dependents = [...'abcde'].map((id) =>
    dependentsOf({ sections: CHAIN } as any, id).join(''),
  );
  expect(dependents).toEqual(['bcd', 'cd', 'd', '', '']);
});

import { CHAIN, CONDITION_CASES } from 'backend/test/fixtures/conditions';
import { expect, it } from 'vitest';
import type { FormDto } from '#api/generated/api.schemas';
import { prefixed } from './autosave/prefixes';
import { shownSections } from './conditions';

const idsShown = (sections: object[], answers: Record<string, unknown>) =>
  shownSections({ sections } as FormDto, prefixed('field', answers)).map(({ fields }) =>
    fields.map(({ id }) => id),
  );

it.each(CONDITION_CASES)('shows the right fields for $name', ({ sections, answers, shown }) => {
  expect(idsShown(sections, answers).flat()).toEqual(shown);
});

it('drops a section that is hidden, or left with no field', () => {
  const sections = [...CHAIN, { fields: [{ id: 'f', condition: { fieldId: 'c' } }] }];
  expect(idsShown(sections, { a: false, b: true, c: 'x' })).toEqual([['a'], ['e']]);
});

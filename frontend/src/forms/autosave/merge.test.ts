import { describe, expect, it } from 'vitest';
import { clashesOf, type Decide, keeping, merged } from '#lib/merge/merge';
import { stillUnsaved } from './edits';
import { placeAfter } from './use-steady-caret';

const neverAsked: Decide = ({ path }) => expect.fail(`Asked about ${path.join('/')}`);
const keepingBoth: Decide = ({ text, mine }) => text?.both ?? mine;

it('joins changes to different paragraphs, and to different words of one', () => {
  const base = 'Un huerto en el patio.\n\nLo riega el alumnado.';
  const mine = 'Un huerto solar en el patio. Es grande.\n\nLo riega el alumnado.';
  const theirs = 'Un huerto en el tejado del centro, y el patio.\n\nAhora lo riega el alumnado.';
  expect(merged(base, mine, theirs, neverAsked)).toBe(
    'Un huerto solar en el tejado del centro, y el patio. Es grande.\n\nAhora lo riega el alumnado.',
  );
});

it('offers both texts of an overlap, each with the harmless changes of the other', () => {
  const [clash, ...others] = clashesOf(
    'Son 3 grupos de primero.',
    'Son 4 grupos de primero.',
    'Son 5 grupos de segundo.',
  );
  expect(others).toEqual([]);
  expect(clash).toMatchObject({
    mine: 'Son 4 grupos de segundo.',
    theirs: 'Son 5 grupos de segundo.',
    text: { both: 'Son 5 4 grupos de segundo.' },
  });
});

it('makes up no phone number and no person out of two', () => {
  expect(clashesOf('600 12 34 56', '611 12 34 56', '600 12 34 99')).toHaveLength(1);
  const [base, mine, theirs] = ['Ana María Sosa', 'Iria María Sosa', 'Ana María Mesa'].map(
    (name) => [{ id: 'p', name }],
  );
  expect(clashesOf(base, mine, theirs)).toMatchObject([{ path: ['p', 'name'] }]);
});

it('joins ticked options, and keeps a new question where it was put', () => {
  expect(merged(['a', 'b'], ['a', 'b', 'c'], ['b', 'd'], neverAsked)).toEqual(['b', 'd', 'c']);
  const list = (ids: string) => [...ids].map((id) => ({ id }));
  expect(merged(list('ab'), list('amb'), list('abt'), neverAsked)).toEqual(list('ambt'));
});

it('merges the longest answer that a form takes', () => {
  const base = Array.from(
    { length: 9000 },
    (_, index) => ['de', 'la', `p${index % 700}`][index % 3],
  ).join(' ');
  expect(merged(base, `Inicio ${base}`, `${base} final`, neverAsked)).toBe(`Inicio ${base} final`);
});

describe.each([1, 2, 3, 4])('over random edits (seed %i)', (seed) => {
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  let made = 0;
  /** Marked words are unique, so that each can be followed. The others repeat, as in prose. */
  const words = (mark: string, count: number) =>
    Array.from({ length: count }, () =>
      random(3) ? `${mark}${(made += 1)}` : ['de', 'la', '\n'][random(3)],
    );
  const edited = (base: string[], mark: string) => {
    const text = [...base];
    for (let edits = random(4); edits > 0; edits -= 1)
      text.splice(random(text.length + 1), random(3), ...words(mark, random(4)));
    return text;
  };
  const cases = Array.from({ length: 300 }, () => {
    const base = words('b', random(25));
    return [base, edited(base, 'm'), edited(base, 't')].map((text) => text.join(' '));
  }).filter((texts) => texts.every((text) => text.trim()));
  const marked = (text: unknown, marks: string): string[] =>
    JSON.stringify(text).match(new RegExp(`[${marks}]\\d+`, 'g')) ?? [];
  const shapes = {
    'a text': (text: string) => text,
    'a cell': (text: string) => [{ id: 'r', cells: { text } }],
    'a budget line': (concept: string) => [{ id: 'r', concept, units: 1 }],
  };

  it.each(Object.entries(shapes))('no word of %s is lost or made up', (_name, shape) => {
    for (const texts of cases) {
      const [base, mine, theirs] = texts.map((text) => shape(text));
      const untouched = marked(mine, 'b').filter((word) => marked(theirs, 'b').includes(word));
      const both = marked(merged(base, mine, theirs, keepingBoth), 'bmt');
      expect(both).toEqual(
        expect.arrayContaining([...marked(mine, 'm'), ...marked(theirs, 't'), ...untouched]),
      );
      expect(marked([mine, theirs], 'bmt')).toEqual(expect.arrayContaining(both));
      expect(marked(merged(base, mine, theirs, keeping('mine')), 'm')).toEqual(marked(mine, 'm'));
      expect(marked(merged(base, mine, theirs, keeping('theirs')), 't')).toEqual(
        marked(theirs, 't'),
      );
    }
  });
});

it('keeps the caret by its word when others write before and after it', () => {
  const [before, after] = ['Uno dos tres', 'Cero. Uno dos tres y cuatro'];
  expect(placeAfter(before, after, 'Uno dos'.length)).toBe('Cero. Uno dos'.length);
  expect(placeAfter(before, after, before.length)).toBe('Cero. Uno dos tres'.length);
  expect(placeAfter(after, before, 'Cero. Uno'.length)).toBe('Uno'.length);
});

it("does not take the server's cleaning of a text for somebody else's change", () => {
  const typed = { a: { base: 'Idea', value: '\uf0b7\tIdea\u200b nueva' } };
  expect(stillUnsaved(typed, { a: '• Idea nueva' })).toEqual({});
  const older = { a: { base: 'Meca\u00adtrónica hoy', value: 'Robótica hoy' } };
  expect(stillUnsaved(older, { a: 'Mecatrónica hoy' })).toEqual({
    a: { base: 'Mecatrónica hoy', value: 'Robótica hoy' },
  });
});

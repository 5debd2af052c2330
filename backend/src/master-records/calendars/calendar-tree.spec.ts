import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { ancestorsOf, inTreeOrder, parentFault, type CalendarNode } from './calendar-tree.js';

const TREE = [
  { id: 3, parentId: 2 },
  { id: 1, parentId: null },
  { id: 4, parentId: null },
  { id: 2, parentId: 1 },
];

it('puts each calendar before those that extend it', () => {
  expect(inTreeOrder(TREE).map(({ id }) => id)).toEqual([1, 2, 3, 4]);
  expect(ancestorsOf(TREE, 3)).toEqual([2, 1]);
});

it.each([
  [undefined, 9, 'no existe'],
  [1, 1, 'de sí mismo'],
  [1, 3, 'de sí mismo'],
  [undefined, 3, 'tres niveles'],
  [1, 4, 'tres niveles'],
])('refuses to put %s under %s', (id, parentId, words) => {
  expect(parentFault(TREE, id, parentId)).toContain(words);
});

it('lets an island move to another region with its towns', () => {
  expect(parentFault(TREE, 2, 4)).toBeUndefined();
});

it('keeps a tree of three levels, whatever moves it allows', () => {
  const id = fc.integer({ min: 1, max: 6 });
  holds(
    fc.property(fc.array(fc.tuple(id, id), { maxLength: 30 }), (moves) => {
      const calendars: CalendarNode[] = [1, 2, 3, 4, 5, 6].map((id) => ({ id, parentId: null }));
      for (const [child, parent] of moves) {
        if (!parentFault(calendars, child, parent)) calendars[child - 1].parentId = parent;
      }
      expect(inTreeOrder(calendars)).toHaveLength(6);
      for (const { id } of calendars) expect(ancestorsOf(calendars, id).length).toBeLessThan(3);
    }),
  );
});

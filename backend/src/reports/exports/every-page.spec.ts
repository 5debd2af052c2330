import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { everyPage } from './every-page.js';

it('gives each row once and in order, while newer rows arrive at the top', async () => {
  await holds(
    fc.asyncProperty(
      fc.nat(20),
      fc.integer({ min: 2, max: 6 }),
      fc.boolean(),
      async (count, size, grows) => {
        const original = Array.from({ length: count }, (_, index) => index);
        const list = [...original];
        const read = async ({ page = 1 }) => {
          const items = list.slice((page - 1) * size, page * size);
          if (grows) list.unshift(-page);
          return { items, total: list.length };
        };
        const rows: number[] = [];
        for await (const row of await everyPage(read, (id) => id, size)) rows.push(row);
        expect(rows).toEqual(original);
      },
    ),
  );
});

it.each([
  ['leaves', (list: number[]) => list.slice(1)],
  ['moves to the end', (list: number[]) => [...list.slice(1), list[0]]],
])('misses no row when one that was already read %s', async (_name, change) => {
  let [list, reads] = [[1, 2, 3, 4, 5], 0];
  const read = async ({ page = 1 }) => {
    if (++reads === 2) list = change(list);
    return { items: list.slice((page - 1) * 2, page * 2), total: list.length };
  };
  const rows: number[] = [];
  for await (const row of await everyPage(read, (id) => id, 2)) rows.push(row);
  expect(rows.sort()).toEqual([1, 2, 3, 4, 5]);
});

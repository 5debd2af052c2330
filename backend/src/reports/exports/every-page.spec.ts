import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '../../../test/support/properties.js';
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

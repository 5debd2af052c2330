import { writeFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { scratchFolder } from '#test/support/scratch';
import { inWorker } from './pool.js';

const REFUSALS = new URL('../../../dist/platform/http/api-error.js', import.meta.url);

function work(body: string, options = {}) {
  const file = new URL(
    `data:text/javascript,${encodeURIComponent(`export default async (input) => { ${body} }`)}`,
  );
  return inWorker<(input: any) => any>({ file, tooHeavy: 'Demasiado.', size: () => 0, ...options });
}

const TOO_HEAVY = { statusCode: 422, code: 'too_heavy', message: 'Demasiado.' };

it('runs in another process, and passes on a refusal whole and a fault as a fault', async () => {
  expect(await work('return process.ppid')(0)).toBe(process.pid);
  await expect(
    work(`throw (await import('${REFUSALS}')).invalidFields({ hoja: 'Falta.' })`)(0),
  ).rejects.toMatchObject({ statusCode: 400, message: 'Falta.', fields: { hoja: 'Falta.' } });
  await expect(work(`throw new Error('roto')`)(0)).rejects.not.toHaveProperty('statusCode');
});

it.each([
  ['never ends', 'for (;;);', 0.3],
  ['outgrows its heap', 'for (const kept = []; ; ) kept.push(new Array(1e5).fill(0.5));', 60],
  [
    'asks for too much at once',
    'return new Array(3e7).fill(0.5).concat(new Array(3e7).fill(0.5)).length',
    60,
  ],
  ['unpacks outside its heap', 'for (const kept = []; ; ) kept.push(Buffer.alloc(1e6, 1));', 60],
])('stops work that %s, and goes on with the next', async (_what, body, seconds) => {
  const [heavy, next] = [work(body, { seconds })(0), work('return input + 1')(1)];
  await expect(heavy).rejects.toMatchObject(TOO_HEAVY);
  expect(await next).toBe(2);
});

it('does short work while long work waits, takes the smallest first, and refuses a pile of it', async () => {
  const gate = `${scratchFolder()}/open`;
  const sized = work(`while (!(await import('node:fs')).existsSync(input.gate));`, {
    size: ({ size }) => size,
  });
  const order: number[] = [];
  const sizes = Array.from({ length: 31 }, (_size, index) => 1_000_000 - index);
  const waiting = sizes.map((size) => sized({ gate, size }).then(() => order.push(size)));
  await expect(sized({ gate, size: 1_000_000 })).rejects.toMatchObject({ statusCode: 429 });
  expect(await work('return input')('hecho')).toBe('hecho');
  expect(order).toEqual([]);

  writeFileSync(gate, '');
  await Promise.all(waiting);
  expect(order).toEqual([sizes[0], ...sizes.slice(1).reverse()]);
});

import { expect, it } from '@jest/globals';
import { inWorker } from './pool.js';

const REFUSALS = new URL('../../../dist/platform/http/api-error.js', import.meta.url);

function work(body: string, options = {}) {
  const file = new URL(
    `data:text/javascript,${encodeURIComponent(`export default async (input) => { ${body} }`)}`,
  );
  return inWorker<(input: any) => any>({ file, tooHeavy: 'Demasiado.', size: () => 0, ...options });
}

const TOO_HEAVY = { statusCode: 422, code: 'too_heavy', message: 'Demasiado.' };

it('runs in another thread, and passes on a refusal whole and a fault as a fault', async () => {
  expect(await work(`return (await import('node:worker_threads')).isMainThread`)(0)).toBe(false);
  await expect(
    work(`throw (await import('${REFUSALS}')).invalidFields({ hoja: 'Falta.' })`)(0),
  ).rejects.toMatchObject({ statusCode: 400, message: 'Falta.', fields: { hoja: 'Falta.' } });
  await expect(work(`throw new Error('roto')`)(0)).rejects.not.toHaveProperty('statusCode');
});

it('stops work that never ends or outgrows its memory, and goes on with the next', async () => {
  const endless = work('for (;;);', { seconds: 0.3 })(0);
  const greedy = work('for (const kept = []; ; ) kept.push(new Array(1e5).fill(0.5));')(0);
  const next = work('return input + 1')(1);
  await expect(endless).rejects.toMatchObject(TOO_HEAVY);
  await expect(greedy).rejects.toMatchObject(TOO_HEAVY);
  expect(await next).toBe(2);
});

it('does short work while long work waits, takes the smallest first, and refuses a pile of it', async () => {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const sized = work('Atomics.wait(input.gate, 0, 0)', { size: ({ size }) => size });
  const order: number[] = [];
  const sizes = Array.from({ length: 31 }, (_size, index) => 1_000_000 - index);
  const waiting = sizes.map((size) => sized({ gate, size }).then(() => order.push(size)));
  await expect(sized({ gate, size: 1_000_000 })).rejects.toMatchObject({ statusCode: 429 });
  expect(await work('return input')('hecho')).toBe('hecho');
  expect(order).toEqual([]);

  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  await Promise.all(waiting);
  expect(order).toEqual([sizes[0], ...sizes.slice(1).reverse()]);
});

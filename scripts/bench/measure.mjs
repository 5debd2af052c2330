import { childrenOf, megabytesOf } from '../lib/processes.mjs';

/** @typedef {(worker: number) => Promise<unknown>} Work */

/** @type {(values: number[], share: number) => number} */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ] ?? NaN;

/** @param {() => Promise<unknown>} work */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @type {(work: Work, workers: number, times: number) => Promise<unknown>} */
export function repeated(work, workers, times) {
  return Promise.all(
    Array.from({ length: workers }, async (_, worker) => {
      for (let done = 0; done < times / workers; done += 1) await work(worker);
    }),
  );
}

/** Requests per second. @type {(work: Work, workers: number, ms: number) => Promise<number>} */
export async function throughput(work, workers, ms) {
  const end = performance.now() + ms;
  let done = 0;
  const elapsed = await timed(() =>
    Promise.all(
      Array.from({ length: workers }, async (_, worker) => {
        for (; performance.now() < end; done += 1) await work(worker);
      }),
    ),
  );
  return (1000 * done) / elapsed;
}

/**
 * Measures both sides in turn, so that a slow spell of the machine falls on each. The first turns only warm up.
 * @template Side
 * @param {Side[]} sides
 * @param {{ warmUps: number, turns: number }} rounds
 * @param {(side: Side) => Promise<number>} measure
 */
export async function inTurns(sides, { warmUps, turns }, measure) {
  const results = sides.map(() => /** @type {number[]} */ ([]));
  for (let turn = -warmUps; turn < turns; turn += 1) {
    for (const [index, side] of sides.entries()) {
      const result = await measure(side);
      if (turn >= 0) results[index]?.push(result);
    }
  }
  return results;
}

/** @typedef {import('../lib/portal-process.mjs').PortalProcess} PortalProcess */

/** The most memory that any one worker has had resident, in MB. @param {PortalProcess} portal */
export function peakMegabytes({ servingIds }) {
  return Math.max(...servingIds.map((pid) => megabytesOf(pid, 'VmHWM')));
}

/** What the largest worker has resident now with its errand processes, in MB. @param {PortalProcess} portal */
export function familyMegabytes({ servingIds }) {
  // Only each errand process's own memory: Node's code is resident once for all of them.
  const sizes = servingIds.map((pid) =>
    childrenOf(pid, 'errand').reduce(
      (sum, child) => sum + megabytesOf(child, 'RssAnon'),
      megabytesOf(pid, 'VmRSS'),
    ),
  );
  return Math.max(...sizes);
}

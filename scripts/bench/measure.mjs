import fs from 'node:fs';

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

/** The most memory that a process has had resident, in MB. Linux only. @param {number | undefined} pid */
export function peakMegabytes(pid) {
  const status = fs.existsSync(`/proc/${pid}`)
    ? fs.readFileSync(`/proc/${pid}/status`, 'utf8')
    : '';
  return Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1024;
}

/** What a process and its Node children have resident now, in MB. Linux only. @param {number | undefined} pid */
export function familyMegabytes(pid) {
  /** @type {(file: string) => string} */
  const read = (file) => {
    try {
      return fs.readFileSync(`/proc/${file}`, 'utf8');
    } catch {
      // A worker has just ended.
      return '';
    }
  };
  const children = read(`${pid}/task/${pid}/children`)
    .split(' ')
    .filter((child) => child && read(`${child}/cmdline`).includes('errand'));
  // Only each one's own memory: the program's code is resident once for all of them.
  const sizes = [pid, ...children].map((id) =>
    Number(
      new RegExp(`${id === pid ? 'VmRSS' : 'RssAnon'}:\\s+(\\d+)`).exec(
        read(`${id}/status`),
      )?.[1] ?? 0,
    ),
  );
  return sizes.reduce((sum, size) => sum + size) / 1024;
}

/** @type {(work: string, measured: string, target: string, reached: boolean) => void} */
export function report(work, measured, target, reached) {
  console.log(`| ${work} | ${measured} | ${target} | ${reached ? 'Yes' : 'No'} |`);
}

export function reportHeader() {
  console.log('| Work | Measured | To reach | Reached |\n| --- | --- | --- | --- |');
}

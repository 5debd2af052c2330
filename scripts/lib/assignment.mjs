import { execFileSync } from 'node:child_process';
import { ROOT, importBuilt } from './run.mjs';

/**
 * @typedef {object} Problem
 * @property {number[]} reviews Seats, by project.
 * @property {number[]} min Loads, by evaluator.
 * @property {number[]} max
 * @property {number[][]} affinity By evaluator and project.
 * @property {[number, number][]} [conflicts] As [evaluator, project].
 */

/**
 * The time includes starting the worker thread, as it does in the portal.
 * @param {Problem} problem
 * @returns {Promise<{ pairs: [number, number][], ms: number }>}
 */
export async function timedSolve({ reviews, min, max, affinity, conflicts = [] }) {
  // In a process of its own, so that what a first build prints stays out of standard output.
  const build = `(await import('./scripts/lib/steps.mjs')).ensureBackendBuilt()`;
  execFileSync(process.execPath, ['--input-type=module', '-e', build], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
  const { solveInWorker } = await importBuilt('evaluations/assignment/solve-in-worker.js');

  const start = performance.now();
  const flat = new Float64Array(reviews.length * min.length);
  affinity.forEach((row, evaluator) =>
    row.forEach((value, project) => (flat[project * min.length + evaluator] = value)),
  );
  for (const [evaluator, project] of conflicts) flat[project * min.length + evaluator] = NaN;
  const pairs = await solveInWorker({ reviews, min, max, affinity: flat });
  return { pairs, ms: Math.round(performance.now() - start) };
}

import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { AssignmentProblem, Pair } from './solver.js';

// A thread can only run the compiled file. This path reaches it from src/ and from dist/ alike.
const WORKER = new URL('../../../dist/evaluations/assignment/solver.worker.js', import.meta.url);

/** Off the main thread, so that the portal keeps answering. */
export async function solveInWorker(problem: AssignmentProblem): Promise<Pair[]> {
  if (problem.min.length === 0 || problem.reviews.length === 0) return [];
  const [pairs] = (await once(
    new Worker(fileURLToPath(WORKER), { workerData: problem, execArgv: [] }),
    'message',
  )) as [Pair[]];
  return pairs;
}

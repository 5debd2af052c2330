import { inWorker } from '#platform/workers/pool';
import type solve from './solver.worker.js';
import type { AssignmentProblem, Pair } from './solver.js';

const solveAside = inWorker<typeof solve>({
  file: new URL('./solver.worker.js', import.meta.url),
  tooHeavy: 'No se ha podido calcular una propuesta para tantos proyectos y evaluadores.',
  seconds: 600,
  size: ({ affinity }) => affinity.length,
});

/** Off the main thread, so that the portal keeps answering. */
export async function solveInWorker(problem: AssignmentProblem): Promise<Pair[]> {
  if (problem.min.length === 0 || problem.reviews.length === 0) return [];
  return solveAside(problem);
}

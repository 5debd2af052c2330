import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import {
  admittedProject,
  type CompleteProject,
  type ProjectOptions,
  type TestProject,
} from './projects.js';
import { reading } from './samples.js';

export interface TestEvaluation {
  id: number;
  url: string;
  evaluator: Person;
}

export function assign(by: Person, project: TestProject, evaluators: Person[]) {
  const evaluatorIds = evaluators.map(({ id }) => id);
  return by.post('/api/assignments').send({ projectId: project.id, evaluatorIds });
}

/** With no evaluator, it gets a new one. They have confirmed having no conflict. */
export async function assignedEvaluation(
  portal: TestPortal,
  project: TestProject,
  evaluator?: Person,
): Promise<TestEvaluation> {
  evaluator ??= await portal.signedIn('evaluador');
  const { items } = await bodyOf(assign(portal.coordinador, project, [evaluator]));
  const { id } = items.find((item) => item.evaluator.id === evaluator.id);
  await bodyOf(evaluator.post(`/api/evaluations/${id}/confirm`));
  return { id, url: `/api/evaluations/${id}`, evaluator };
}

export async function sentEvaluation(
  portal: TestPortal,
  project: TestProject,
  points: string | Record<string, number> = '24/24/16/16',
  evaluator?: Person,
): Promise<TestEvaluation> {
  const evaluation = await assignedEvaluation(portal, project, evaluator);
  const { url } = evaluation;
  const scores = typeof points === 'string' ? reading(points) : points;
  await bodyOf(evaluation.evaluator.patch(url).send({ version: 1, scores }));
  await bodyOf(evaluation.evaluator.post(`${url}/send`));
  return evaluation;
}

/** Scores and sends a reading that is open, whether it is new or reopened. */
export async function resend({ evaluator, url }: TestEvaluation, points: string) {
  const { version } = await bodyOf(evaluator.get(url));
  await bodyOf(evaluator.patch(url).send({ version, scores: reading(points) }));
  return evaluator.post(`${url}/send`);
}

export async function scoredProject(
  portal: TestPortal,
  {
    readings = ['24/24/16/16', '22/22/15/15'],
    ...options
  }: ProjectOptions & { readings?: (string | Record<string, number>)[] } = {},
): Promise<CompleteProject> {
  const project = await admittedProject(portal, options);
  for (const points of readings) await sentEvaluation(portal, project, points);
  return project;
}

export function readingsOf({ coordinador }: TestPortal, { url }: TestProject): Promise<any> {
  return bodyOf(coordinador.get(`${url}/readings`));
}

/** Its two readings differ by 32 points of 100. */
export function disputedProject(portal: TestPortal, options: ProjectOptions = {}) {
  return scoredProject(portal, { ...options, readings: ['27/27/18/18', '18/17/12/11'] });
}

import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import { save, type TestProject } from './projects.js';

export interface TestSubsanacion {
  id: number;
  url: string;
  itemIds: number[];
}

export function requestSubsanacion(by: Person, project: TestProject, targets = ['title']) {
  const items = targets.map((target) => ({ target, message: 'Corrígelo.' }));
  return by.post('/api/subsanation-requests').send({ projectId: project.id, items });
}

export async function pendingSubsanacion(
  portal: TestPortal,
  project: TestProject,
  targets?: string[],
): Promise<TestSubsanacion> {
  const { id, items } = await bodyOf(requestSubsanacion(portal.coordinador, project, targets));
  return { id, url: `/api/subsanation-requests/${id}`, itemIds: items.map((item) => item.id) };
}

export async function answeredSubsanacion(
  portal: TestPortal,
  project: TestProject,
  targets?: string[],
  changes: object = { title: 'Título corregido' },
): Promise<TestSubsanacion> {
  const request = await pendingSubsanacion(portal, project, targets);
  await bodyOf(save(project, changes));
  await bodyOf(project.owner.post(`${request.url}/respond`));
  return request;
}

/** With a verdict for each item, in order. By default it accepts them all. */
export function verify(by: Person, { url, itemIds }: TestSubsanacion, verdicts: boolean[] = []) {
  const items = itemIds.map((itemId, index) => ({
    itemId,
    accepted: verdicts[index] ?? true,
    comment: 'Revisado.',
  }));
  return by.post(`${url}/verify`).send({ items });
}

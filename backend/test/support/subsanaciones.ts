import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import { save, type TestProject } from './projects.js';

export interface TestSubsanacion {
  id: number;
  url: string;
  itemIds: number[];
  targets: string[];
}

/** A target, or a whole item. */
type Asked = string | object;

function itemsFor(asked: Asked[]): object[] {
  return asked.map((item) => ({
    message: 'Corrígelo.',
    ...(typeof item === 'string' ? { target: item } : item),
  }));
}

export function asTestSubsanacion({ id, items }: any): TestSubsanacion {
  return {
    id,
    url: `/api/subsanation-requests/${id}`,
    itemIds: items.map((item) => item.id),
    targets: items.map((item) => item.target),
  };
}

export function noteForNextRound(by: Person, project: TestProject, asked: Asked[]) {
  return by.post(`/api/proyectos/${project.id}/next-round`).send({ items: itemsFor(asked) });
}

export function requestSubsanacion(by: Person, project: TestProject, targets: Asked[] = ['title']) {
  const items = itemsFor(targets);
  return by.post('/api/subsanation-requests').send({ projectId: project.id, items });
}

export async function pendingSubsanacion(
  portal: TestPortal,
  project: TestProject,
  targets?: Asked[],
): Promise<TestSubsanacion> {
  return asTestSubsanacion(await bodyOf(requestSubsanacion(portal.coordinador, project, targets)));
}

export async function answeredSubsanacion(
  portal: TestPortal,
  project: TestProject,
  targets?: Asked[],
  changes: object = { title: 'Título corregido' },
): Promise<TestSubsanacion> {
  const request = await pendingSubsanacion(portal, project, targets);
  await bodyOf(save(project, changes));
  await bodyOf(project.owner.post(`${request.url}/respond`));
  return request;
}

/** With a verdict for each item, in order. By default it accepts them all. */
export function verify(
  by: Person,
  { url, itemIds }: TestSubsanacion,
  verdicts: boolean[] = [],
  options: object = {},
) {
  const items = itemIds.map((itemId, index) => ({
    itemId,
    accepted: verdicts[index] ?? true,
    comment: 'Revisado.',
  }));
  return by.post(`${url}/verify`).send({ items, ...options });
}

export async function openSubsanacionOf({ owner, url }: TestProject): Promise<any> {
  const { openSubsanacion } = await bodyOf(owner.get(url));
  return openSubsanacion && bodyOf(owner.get(`/api/subsanation-requests/${openSubsanacion.id}`));
}

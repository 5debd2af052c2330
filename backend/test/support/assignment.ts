import { beforeEach } from '@jest/globals';
import type { TestConvocatoria } from './convocatorias.js';
import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import type { TestProject } from './projects.js';

/** A proposal draws on every evaluator in the portal, so each test starts with none. */
export function useEmptyRoster(portal: TestPortal): void {
  beforeEach(() =>
    portal.database.query(
      `UPDATE role_assignment SET is_active = false WHERE role IN ('evaluador', 'corrector')`,
    ),
  );
}

export async function evaluador(
  portal: TestPortal,
  expertiseFamilyIds: number[] = [],
  centerId?: number,
): Promise<Person> {
  const person = await portal.signedIn('evaluador', centerId);
  if (expertiseFamilyIds.length > 0)
    await bodyOf(
      portal.administrador.patch(`/api/users/${person.id}`).send({ expertiseFamilyIds }),
    );
  return person;
}

export const assignmentUrl = ({ id }: TestConvocatoria) => `/api/convocatorias/${id}/assignment`;

export function propose(by: Person, convocatoria: TestConvocatoria): Promise<any> {
  return bodyOf(by.post(`${assignmentUrl(convocatoria)}/proposal`));
}

export function publish(by: Person, convocatoria: TestConvocatoria) {
  return by.post(`${assignmentUrl(convocatoria)}/publish`);
}

export function setLoad(
  by: Person,
  convocatoria: TestConvocatoria,
  { id }: Person,
  minLoad: number | null,
  maxLoad: number | null,
) {
  return by.put(`${assignmentUrl(convocatoria)}/loads/${id}`).send({ minLoad, maxLoad });
}

export function declare(by: Person, convocatoria: TestConvocatoria, conflicts: object) {
  return by
    .post(`${assignmentUrl(convocatoria)}/declaration`)
    .send({ centerIds: [], people: [], ...conflicts });
}

export function recuse(by: Person, project: TestProject, { id }: Person) {
  return by
    .post('/api/assignments/recusals')
    .send({ projectId: project.id, userId: id, reason: 'Parentesco' });
}

/** Those that take up a seat, oldest first. */
export async function seatsOn({ coordinador }: TestPortal, project: TestProject): Promise<any[]> {
  const { items } = await bodyOf(
    coordinador.get(`/api/assignments?convocatoriaId=${project.convocatoria.id}`),
  );
  return items.find((item) => item.project.id === project.id).evaluations;
}

export async function readersOf(portal: TestPortal, project: TestProject): Promise<number[]> {
  return (await seatsOn(portal, project))
    .map(({ evaluator }) => evaluator.id)
    .sort((a, b) => a - b);
}

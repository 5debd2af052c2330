import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import type { TestProject } from './projects.js';

let centers = 0;

export async function newCenter(
  { database }: TestPortal,
  details: Partial<EducationalCenter> = {},
): Promise<number> {
  const usual = { code: String(98_000_000 + ++centers), name: `IES Número ${centers}` };
  return (await database.manager.save(EducationalCenter, { ...usual, ...details })).id;
}

export function nameHead(by: Person, centerId: number, { id }: { id: number }, term: object = {}) {
  return by
    .post('/api/center-heads')
    .send({ centerId, userId: id, startsOn: '2025-07-01', ...term });
}

/** With no person, a new visitante. */
export async function headOf(
  portal: TestPortal,
  centerId: number,
  person?: Person,
): Promise<Person> {
  person ??= await portal.signedIn('visitante');
  await bodyOf(nameHead(portal.administrador, centerId, person));
  return person;
}

export function addCoauthor({ owner, url }: TestProject, person: object) {
  return owner.post(`${url}/coauthors`).send(person);
}

/** With no person, a new presentador. */
export async function coauthorOf(
  portal: TestPortal,
  project: TestProject,
  person?: Person,
): Promise<Person> {
  person ??= await portal.signedIn('presentador');
  await bodyOf(addCoauthor(project, { email: person.email }));
  return person;
}

export function transfer(by: Person, { url }: TestProject, { id }: { id: number }) {
  return by.post(`${url}/transfer`).send({ ownerId: id, reason: 'Cambio de destino' });
}

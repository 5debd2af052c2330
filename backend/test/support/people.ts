import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import type { TestProject } from './projects.js';

let centers = 0;

export async function newCenter({ database }: TestPortal): Promise<number> {
  const [{ id }] = await database.query(
    'INSERT INTO educational_center (code, name) VALUES ($1, $2) RETURNING id',
    [String(98_000_000 + ++centers), `IES Número ${centers}`],
  );
  return id;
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

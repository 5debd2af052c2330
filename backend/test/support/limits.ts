import { expect } from '@jest/globals';
import { convocatoriaWithForm, type TestConvocatoria } from './convocatorias.js';
import { member, messagesOf, partnerCenter } from './forms.js';
import { bodyOf, type Person } from './http.js';
import { newCenter } from './people.js';
import { TestPortal } from './portal.js';
import { completeDraft, save, submit, type TestProject } from './projects.js';

export function limitFactories(portal: TestPortal) {
  const withLimits = (limits: object, more: object = {}) =>
    convocatoriaWithForm(portal, { limits, ...more });
  const draftIn = (convocatoria: TestConvocatoria, changes: object, owner?: Person) =>
    completeDraft(portal, { convocatoria, changes, owner });
  const person = (name: string, changes: object = {}) =>
    member(`${name}@example.org`, { name, centerId: portal.centerId, ...changes });
  const centers = (count: number, details: object = {}) =>
    Promise.all(
      Array.from({ length: count }, async () => partnerCenter(await newCenter(portal, details))),
    );

  return { withLimits, draftIn, person, centers };
}

/** What the form says as one types. With nothing to say the project is submitted, and otherwise it is refused. */
export async function objectionsTo(project: TestProject, changes: object = {}): Promise<string[]> {
  const { problems } = await bodyOf(save(project, changes));
  expect((await submit(project)).status < 300).toBe(problems.length === 0);
  return messagesOf(problems);
}

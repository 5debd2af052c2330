import { publishedConvocatoria } from './convocatorias.js';
import { bodyOf } from './http.js';
import type { TestPortal } from './portal.js';
import { submittedProject } from './projects.js';
import { pendingSubsanacion } from './subsanaciones.js';

export const CANARIAS = 1;

let towns = 0;

/** A call with a town's calendar of its own. */
export async function callInTown(portal: TestPortal, changes: object = {}) {
  const town = `Municipio ${++towns}`;
  const { id: calendarId } = await bodyOf(
    portal.administrador.post('/api/calendars').send({ name: town, parentId: CANARIAS }),
  );
  const convocatoria = await publishedConvocatoria(portal, { calendarId, ...changes });
  const addHoliday = (day: string) =>
    bodyOf(
      portal.administrador
        .post(`/api/calendars/${calendarId}/holidays`)
        .send({ day, name: 'Fiesta' }),
    );
  return { town, calendarId, convocatoria, addHoliday };
}

/** A request in such a call. Made at `NOW`, it ends on 16 March. */
export async function requestInTown(portal: TestPortal, at?: string) {
  const { town, calendarId, convocatoria, addHoliday } = await callInTown(portal);
  const project = await submittedProject(portal, { convocatoria });
  if (at) await portal.travelTo(at);
  const { url } = await pendingSubsanacion(portal, project);
  const read = () => bodyOf(project.owner.get(url));
  const lastDay = async () => (await read()).deadline.slice(0, 10);
  return { town, calendarId, project, url, owner: project.owner, read, lastDay, addHoliday };
}

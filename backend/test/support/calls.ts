import { bodyOf } from './http.js';
import type { TestPortal } from './portal.js';
import { FORM } from './samples.js';

export interface TestCall {
  id: number;
  url: string;
  typeId: number;
  typeUrl: string;
}

/** The first calendar and the first rubric that a new database is given. */
const CANARIAS = 1;
const SHIPPED_RUBRIC = 1;

/** Open at `NOW`, until Sunday 15 March. */
export function callInput(changes: object = {}) {
  return {
    title: 'Innovación 2026',
    bases: '## Objeto',
    opensOn: '2026-03-01',
    closesOn: '2026-03-15',
    calendarId: CANARIAS,
    credit: 3_000_000,
    allocationRule: 'detener',
    evaluatorsPerProject: 2,
    subsanacionDays: 10,
    ...changes,
  };
}

export function projectTypeInput(changes: object = {}) {
  return { name: 'Aplicada', description: '', rubricId: SHIPPED_RUBRIC, ...FORM, ...changes };
}

type Host = Pick<TestPortal, 'administrador'>;

/** Ready to publish. */
export async function draftCall({ administrador }: Host, changes: object = {}): Promise<TestCall> {
  const { id } = await bodyOf(administrador.post('/api/convocatorias').send(callInput(changes)));
  const url = `/api/convocatorias/${id}`;
  const type = await bodyOf(administrador.post(`${url}/project-types`).send(projectTypeInput()));
  return { id, url, typeId: type.id, typeUrl: `${url}/project-types/${type.id}` };
}

export async function publishedCall(portal: Host, changes: object = {}): Promise<TestCall> {
  const call = await draftCall(portal, changes);
  await bodyOf(portal.administrador.post(`${call.url}/publish`));
  return call;
}

export function closeCall({ administrador }: Host, call: TestCall): Promise<any> {
  return bodyOf(administrador.post(`${call.url}/close`).send({ reason: 'Fin del plazo' }));
}

export function reviseForm({ administrador }: Host, call: TestCall, form: object): Promise<any> {
  return bodyOf(administrador.put(call.typeUrl).send(projectTypeInput(form)));
}

/** Published, with this form instead of the sample one. */
export async function callWithForm(portal: Host, form: object): Promise<TestCall> {
  const call = await publishedCall(portal);
  await reviseForm(portal, call, form);
  return call;
}

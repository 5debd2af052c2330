import { bodyOf } from './http.js';
import type { TestPortal } from './portal.js';
import { FORM } from './samples.js';
import type { Pick } from './schema-values.js';

export interface TestConvocatoria {
  id: number;
  url: string;
  typeId: number;
  typeUrl: string;
}

/** The first calendar and the first rubric that a new database is given. */
const CANARIAS = 1;
const SHIPPED_RUBRIC = 1;

/** Open at `NOW`, until Sunday 15 March. */
export function convocatoriaInput(changes: object = {}) {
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
export async function draftConvocatoria(
  { administrador }: Host,
  changes: object = {},
): Promise<TestConvocatoria> {
  const { id } = await bodyOf(
    administrador.post('/api/convocatorias').send(convocatoriaInput(changes)),
  );
  const url = `/api/convocatorias/${id}`;
  const type = await bodyOf(administrador.post(`${url}/project-types`).send(projectTypeInput()));
  return { id, url, typeId: type.id, typeUrl: `${url}/project-types/${type.id}` };
}

export async function publishedConvocatoria(
  portal: Host,
  changes: object = {},
): Promise<TestConvocatoria> {
  const convocatoria = await draftConvocatoria(portal, changes);
  await bodyOf(portal.administrador.post(`${convocatoria.url}/publish`));
  return convocatoria;
}

export function closeConvocatoria(
  { administrador }: Host,
  convocatoria: TestConvocatoria,
): Promise<any> {
  return bodyOf(administrador.post(`${convocatoria.url}/close`).send({ reason: 'Fin del plazo' }));
}

export function reviseForm(
  { administrador }: Host,
  convocatoria: TestConvocatoria,
  form: object,
): Promise<any> {
  return bodyOf(administrador.put(convocatoria.typeUrl).send(projectTypeInput(form)));
}

/** Published, with this form instead of the sample one. */
export async function convocatoriaWithForm(
  portal: Host,
  form: object,
  changes: object = {},
): Promise<TestConvocatoria> {
  const convocatoria = await publishedConvocatoria(portal, changes);
  await reviseForm(portal, convocatoria, form);
  return convocatoria;
}

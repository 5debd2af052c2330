import {
  closeConvocatoria,
  publishedConvocatoria,
  type TestConvocatoria,
} from './convocatorias.js';
import { scoredProject } from './evaluations.js';
import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import type { CompleteProject, ProjectOptions, TestProject } from './projects.js';
import { budgetLine, PDF, WORKED_CONVOCATORIA } from './samples.js';
import type { Pick } from './schema-values.js';

export function publish(by: Person, { url }: TestConvocatoria, kind: string, more: object = {}) {
  return by.post(`${url}/lists`).send({ kind, ...more });
}

/** For a closed call with no term for alegaciones. */
export async function resolve(
  { coordinador }: TestPortal,
  convocatoria: TestConvocatoria,
): Promise<any> {
  await bodyOf(publish(coordinador, convocatoria, 'provisional'));
  return bodyOf(publish(coordinador, convocatoria, 'definitiva'));
}

/** One reading is enough in it, and it has no term for alegaciones. */
export function quickConvocatoria(
  portal: TestPortal,
  changes: object = {},
): Promise<TestConvocatoria> {
  return publishedConvocatoria(portal, { evaluatorsPerProject: 1, alegacionDays: 0, ...changes });
}

/** In order of merit, each asking for so many euros. */
export async function rankedProjects(
  portal: TestPortal,
  convocatoria: TestConvocatoria,
  euros: number[],
  options: ProjectOptions = {},
): Promise<CompleteProject[]> {
  const projects: CompleteProject[] = [];
  for (const [index, amount] of euros.entries()) {
    const changes = { budget: [budgetLine(amount * 100)], ...options.changes };
    projects.push(
      await scoredProject(portal, {
        ...options,
        convocatoria,
        changes,
        readings: [`${29 - index}/24/16/16`],
      }),
    );
  }
  return projects;
}

export async function resolvedProjects(
  portal: TestPortal,
  euros: number[],
  convocatoriaChanges: object = {},
  options: ProjectOptions = {},
) {
  const convocatoria = await quickConvocatoria(portal, convocatoriaChanges);
  const projects = await rankedProjects(portal, convocatoria, euros, options);
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  return projects;
}

/** Closed, with its projects in order of registry number. */
export async function workedConvocatoria(portal: TestPortal, changes: object = {}) {
  const convocatoria = await publishedConvocatoria(portal, {
    credit: WORKED_CONVOCATORIA.credit,
    alegacionDays: 0,
    ...changes,
  });
  const projects: CompleteProject[] = [];
  for (const { requested, readings } of WORKED_CONVOCATORIA.projects)
    projects.push(
      await scoredProject(portal, {
        convocatoria,
        readings,
        changes: { budget: [budgetLine(requested)] },
      }),
    );
  await closeConvocatoria(portal, convocatoria);
  return { convocatoria, projects };
}

export function resultOf({ owner, url }: TestProject): Promise<any> {
  return bodyOf(owner.get(`${url}/result`));
}

export function awardsOf({ coordinador }: TestPortal, { url }: TestConvocatoria): Promise<any> {
  return bodyOf(coordinador.get(`${url}/awards`));
}

export function offer({ coordinador }: TestPortal, { url }: TestConvocatoria, body: object = {}) {
  return coordinador.post(`${url}/awards/offer`).send(body);
}

/** By default, the only line of the sample budget. */
export function strike({ coordinador }: TestPortal, { url }: TestProject, lineIds = ['material']) {
  const lines = lineIds.map((lineId) => ({ lineId, reason: 'No lo cubren las bases.' }));
  return coordinador.put(`${url}/struck-lines`).send({ lines });
}

/** Sets the committee's amount, in cents. */
export function propose(
  by: Person,
  { url }: Pick<TestProject, 'url'>,
  amount: number | null,
  more: object = {},
) {
  return by
    .put(`${url}/proposed-award`)
    .send({ amount, reason: 'Ya tiene parte del equipo.', ...more });
}

export const accept = ({ owner, url }: TestProject) => owner.post(`${url}/accept`);
export const renounce = ({ owner, url }: TestProject) => owner.post(`${url}/renounce`);

export async function allege(
  project: TestProject,
  texto = 'No estoy de acuerdo.',
): Promise<number> {
  const { owner, url } = project;
  const { version } = await bodyOf(owner.get(`${url}/alegacion/draft`));
  await bodyOf(owner.patch(`${url}/alegacion/draft`).send({ version, answers: { texto } }));
  return (await bodyOf(owner.post(`${url}/alegacion/send`))).alegaciones[0].id;
}

export function answerAlegacion(by: Person, id: number, changes: object = {}) {
  return by
    .post(`/api/alegaciones/${id}/answer`)
    .send({ upheld: false, answer: 'Ya se valoró.', ...changes });
}

export async function saveReport({ owner, url }: TestProject, answers: object) {
  const { version } = await bodyOf(owner.get(`${url}/justification/draft`));
  return owner.patch(`${url}/justification/draft`).send({ version, answers });
}

/** A row of expenses, with its invoice uploaded. */
export async function expense({ owner, url }: TestProject, euros: number, changes: object = {}) {
  const { id } = await bodyOf(
    owner.post(`${url}/justification/files`).attach('file', PDF, 'factura.pdf'),
  );
  const cells = {
    concepto: 'Paneles',
    proveedor: 'Solar SL',
    factura: `F-${id}`,
    fecha: '2026-03-01',
    pago: '2026-03-02',
  };
  return { id: `f${id}`, cells: { ...cells, importe: euros * 100, archivo: id, ...changes } };
}

/** For an accepted project. It spends so many euros on material, or reports no expenses at all. */
export async function justify(project: TestProject, euros: number): Promise<any> {
  const answers = {
    resultados: 'Hecho.',
    veracidad: true,
    ...(euros > 0 && { 'gastos-1': [await expense(project, euros)] }),
  };
  await bodyOf(saveReport(project, answers));
  return bodyOf(project.owner.post(`${project.url}/justification/send`));
}

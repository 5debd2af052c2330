import { closeConvocatoria, reviseForm, type TestConvocatoria } from './convocatorias.js';
import { sentEvaluation } from './evaluations.js';
import { field, partnerCenter } from './forms.js';
import { bodyOf, type Person } from './http.js';
import { newCenter } from './people.js';
import { TestPortal } from './portal.js';
import { submittedProject, type TestProject } from './projects.js';
import { accept, quickConvocatoria, resolve } from './resolution.js';
import { budgetLine } from './samples.js';

export const REASON = { reason: 'Un motivo' };
export const TODAY = '2026-03-02';

export async function plan(
  { coordinador }: TestPortal,
  { url }: TestConvocatoria,
  changes: object,
) {
  const { settings } = await bodyOf(coordinador.get(`${url}/execution-plan`));
  return bodyOf(coordinador.put(`${url}/execution-plan`).send({ ...settings, ...changes }));
}

export async function planType(
  { coordinador }: TestPortal,
  { url, typeId }: TestConvocatoria,
  changes: object,
) {
  const { deliveries, finalSections, certifiedHours, roleHours } = (
    await bodyOf(coordinador.get(`${url}/execution-plan`))
  ).types[0];
  return coordinador
    .put(`${url}/execution-plan/types/${typeId}`)
    .send({ deliveries, finalSections, certifiedHours, roleHours, ...changes });
}

export function plannedDelivery(
  id: string,
  dueOn: string,
  fields = [field('avance', 'long_text')],
) {
  return {
    id,
    title: `Informe ${id}`,
    dueOn,
    sections: [{ id: 'informe', title: 'Informe', fields }],
  };
}

interface Award {
  /** Each centre's expenses in euros, the lead centre's first. */
  euros?: number[];
  convocatoria?: object;
  form?: object;
  content?: object;
  settings?: object;
  typePlan?: object;
  /** Runs once the project is submitted. */
  submitted?: (project: TestProject) => Promise<unknown>;
}

export function sharedBudget(centerIds: number[], euros: number[]) {
  return {
    centerId: centerIds[0],
    partners: centerIds.slice(1).map((id) => partnerCenter(id)),
    budget: euros.map((amount, index) =>
      budgetLine(amount * 100, 'material', {
        id: `g${index}`,
        concept: `Gasto ${index + 1}`,
        ...(index > 0 && { partnerId: `c${centerIds[index]}` }),
      }),
    ),
  };
}

/** The one project of a resolved call, whose centres are new. */
export async function awardedProject(portal: TestPortal, options: Award = {}) {
  const { euros = [3000] } = options;
  const convocatoria = await quickConvocatoria(portal, options.convocatoria);
  if (options.form) await reviseForm(portal, convocatoria, options.form);
  if (options.settings) await plan(portal, convocatoria, options.settings);
  if (options.typePlan) await bodyOf(planType(portal, convocatoria, options.typePlan));
  const centerIds: number[] = [];
  while (centerIds.length < euros.length) centerIds.push(await newCenter(portal));
  const project = await submittedProject(portal, {
    convocatoria,
    changes: { ...sharedBudget(centerIds, euros), ...options.content },
  });
  await options.submitted?.(project);
  await bodyOf(portal.coordinador.post(`${project.url}/admit`));
  await sentEvaluation(portal, project, '28/24/16/16');
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  return { ...project, centerIds };
}

export async function runningProject(portal: TestPortal, options?: Award) {
  const project = await awardedProject(portal, options);
  await bodyOf(accept(project));
  return project;
}

export type FundedProject = Awaited<ReturnType<typeof awardedProject>>;

export function executionOf({ owner, url }: TestProject, by: Person = owner): Promise<any> {
  return bodyOf(by.get(`${url}/execution`));
}

export function pay(
  { coordinador }: TestPortal,
  { url, centerIds }: FundedProject,
  euros: number,
  more: object = {},
) {
  return coordinador.post(`${url}/payments`).send({
    centerId: centerIds[0],
    kind: 'pago',
    amount: Math.round(euros * 100),
    day: TODAY,
    ...more,
  });
}

/** Each centre's `[awarded, paid, justified, toPay, toRefund, refunded]`, in euros. */
export async function ledgerOf(
  { coordinador }: TestPortal,
  { convocatoria }: TestProject,
): Promise<number[][]> {
  const { items } = await bodyOf(coordinador.get(`${convocatoria.url}/ledger`));
  return items.map((line) =>
    ['awarded', 'paid', 'justified', 'toPay', 'toRefund', 'refunded'].map(
      (figure) => line[figure] / 100,
    ),
  );
}

export function approve({ coordinador }: TestPortal, { url }: TestProject, body: object = {}) {
  return coordinador.post(`${url}/justification/approve`).send(body);
}

export function rectify({ coordinador }: TestPortal, { url }: TestProject, euros: number) {
  return coordinador
    .post(`${url}/rectify`)
    .send({ ...REASON, outcome: 'concedido', amount: euros * 100 });
}

export function askChange({ owner, url }: TestProject, change: object) {
  return owner.post(`${url}/changes`).send({ ...REASON, ...change });
}

/** Asks for it, and returns it with its address. */
export async function askedChange(project: TestProject, change: object) {
  const [asked] = (await bodyOf(askChange(project, change))).changes;
  return { ...asked, url: `${project.url}/changes/${asked.id}` };
}

export async function grantedChange(portal: TestPortal, project: TestProject, change: object) {
  return bodyOf(portal.coordinador.post(`${(await askedChange(project, change)).url}/grant`));
}

export const leaves = (email: string, lastDay: string) => ({
  kind: 'equipo',
  leaves: { stintKey: `:${email}`, lastDay },
});

export const joins = (email: string, firstDay: string, more: object = {}) => ({
  kind: 'equipo',
  joins: { name: 'Nira Alemán', email, centerId: 1, role: 'Docente', firstDay, ...more },
});

export const move = (
  euros: number,
  [fromCenter, fromSection]: [number, string],
  [toCenter, toSection]: [number, string],
) => ({
  kind: 'presupuesto',
  amount: Math.round(euros * 100),
  from: { centerId: fromCenter, sectionId: fromSection },
  to: { centerId: toCenter, sectionId: toSection },
});

/** By its place among the project's. */
export async function deliveryOf(project: TestProject, index = 0) {
  const { id } = (await executionOf(project)).deliveries[index];
  return { id, url: `/api/deliveries/${id}`, owner: project.owner };
}

export async function saveDelivery(
  { owner, url }: { owner: Person; url: string },
  answers: object,
) {
  const { version } = await bodyOf(owner.get(`${url}/draft`));
  return owner.patch(`${url}/draft`).send({ version, answers });
}

export async function deliver(
  delivery: { owner: Person; url: string },
  answers: object = { avance: 'Vamos bien.' },
) {
  await bodyOf(saveDelivery(delivery, answers));
  return bodyOf(delivery.owner.post(`${delivery.url}/send`));
}

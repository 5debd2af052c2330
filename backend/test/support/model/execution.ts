import { expect } from '@jest/globals';
import { closeConvocatoria } from '#test/support/convocatorias';
import { tasksOf } from '#test/support/deadlines';
import { scoredProject } from '#test/support/evaluations';
import {
  askChange,
  deliver,
  joins,
  plan,
  plannedDelivery,
  planType,
  sharedBudget,
} from '#test/support/execution';
import { bodyOf, expectRefusal } from '#test/support/http';
import { newCenter } from '#test/support/people';
import { TestPortal } from '#test/support/portal';
import type { TestProject } from '#test/support/projects';
import { expense, quickConvocatoria, resolve, saveReport } from '#test/support/resolution';
import { ADVANCES } from './advances.js';
import { byOwner, byStaff, can, type Command, type Move, onProject } from './moves.js';
import { SETBACKS } from './setbacks.js';
import { Dice, type ProjectState, type State, stateOf, type World } from './world.js';

// A resolved call whose awards are shared among centres, the commands of its year, and what its ledger must keep to.

interface Entry {
  id: number;
  projectId: number;
  centerId: number;
  kind: string;
  amount: number;
}

export interface Year extends World {
  /** The entries that stand, as the commands left them. No view is their source. */
  entries: Entry[];
}

/** Each project's execution as staff see it. It is absent until the project has accepted. */
type Following = ProjectState & { execution?: any; certificates?: any };

export async function newYear(portal: TestPortal, seed: number): Promise<Year> {
  const dice = new Dice(seed);
  const credit = 900_000;
  const convocatoria = await quickConvocatoria(portal, {
    credit,
    allocationRule: 'parcial',
    termsFrom: seed % 2 === 0 ? 'emision' : 'acceso',
    justificationDueOn: '2026-04-30',
  });
  await plan(portal, convocatoria, {
    followsPayments: true,
    advancePercent: dice.pick([33.33, 80, 100]),
    freeMovePercent: 5,
  });
  await bodyOf(
    planType(portal, convocatoria, { deliveries: [plannedDelivery('uno', '2026-03-31')] }),
  );
  const centerIds = [await newCenter(portal), await newCenter(portal), await newCenter(portal)];
  const projects: TestProject[] = [];
  const asked = new Map<number, number>();
  for (let index = 0; index < 3; index += 1) {
    const euros = [1500 + dice.below(1000), 700 + dice.below(700), 300 + dice.below(700)];
    projects.push(
      await scoredProject(portal, {
        convocatoria,
        changes: sharedBudget(centerIds, euros),
        readings: [`${29 - index}/24/16/16`],
      }),
    );
    asked.set(projects[index].id, 100 * (euros[0] + euros[1] + euros[2]));
  }
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  return {
    portal,
    staff: portal.coordinador,
    dice,
    convocatoria,
    credit,
    projects,
    asked,
    ceilings: new Map(),
    readers: [],
    goneIds: [],
    entries: [],
  };
}

export async function yearStateOf(year: Year): Promise<State> {
  const state = await stateOf(year);
  for (const project of state.projects as Following[]) {
    const { status, body } = await year.staff.get(`${project.url}/execution`);
    expect([200, 404]).toContain(status);
    if (status === 200) project.execution = body;
    if (project.view.status === 'cerrado')
      project.certificates = await bodyOf(year.staff.get(`${project.url}/certificates`));
  }
  return state;
}

const onEach =
  (
    itemsOf: (execution: any) => any[],
    offer: (year: Year, project: Following, item: any) => Move | false | undefined,
  ): Command =>
  (world, { projects }) =>
    (projects as Following[]).flatMap((project) =>
      (project.execution ? itemsOf(project.execution) : []).flatMap(
        (item) => offer(world as Year, project, item) || [],
      ),
    );

const linesOf = ({ money }) => money.lines;
const requestsOf = ({ changes }) => changes.filter(({ status }) => status === 'solicitado');
const isExecuting = ({ view }: ProjectState) => ['aceptado', 'justificado'].includes(view.status);
const todayOf = ({ portal }: Year) => portal.clock.dayOf(portal.clock.now());

/** Each is sent twice, as a double click would. */
async function record(
  year: Year,
  { id, url }: Following,
  centerId: number,
  kind: string,
  amount: number,
) {
  const reference = `R${year.dice.below(1e6)}`;
  const send = () =>
    bodyOf(
      year.staff
        .post(`${url}/payments`)
        .send({ centerId, kind, amount, day: todayOf(year), reference }),
    );
  const [{ money }] = await Promise.all([send(), send()]);
  year.entries.push({ id: money.entries.at(-1).id, projectId: id, centerId, kind, amount });
}

const taken = (commands: Record<string, Command>, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, commands[name]]));

/** The call always ends if people do only these. */
export const YEAR_ADVANCES: Record<string, Command> = {
  ...taken(
    ADVANCES,
    'accept',
    'answer a request',
    'verify',
    'offer',
    'close the reserve',
    'publish the final list',
    'archive',
  ),
  'pay what is due': onEach(
    linesOf,
    (year, project, { centerId, toPay }) =>
      toPay > 0 && (() => record(year, project, centerId, 'pago', toPay)),
  ),
  'refund what is owed': onEach(
    linesOf,
    (year, project, { centerId, toRefund }) =>
      toRefund > 0 && (() => record(year, project, centerId, 'reintegro', toRefund)),
  ),
  'decide a change': onEach(requestsOf, (year, { url }, { id, actions }) =>
    byStaff(year, `${url}/changes/${id}/${can(actions.grant) ? 'grant' : 'refuse'}`),
  ),
  deliver: onEach(
    ({ deliveries }) => deliveries,
    (year, project, { id, status }) => {
      const url = `/api/deliveries/${id}`;
      return (
        isExecuting(project) &&
        status === 'pendiente' &&
        (() => deliver({ owner: project.owner, url }).then(byStaff(year, `${url}/approve`, {})))
      );
    },
  ),
  justify: onProject(
    ({ dice }, project: Following) =>
      project.view.status === 'aceptado' &&
      !project.request &&
      (async () => {
        const { centers } = project.execution.balance;
        const rows: object[] = [];
        for (const { id } of centers)
          rows.push(
            await expense(
              project,
              1 + dice.below(1800),
              centers.length > 1 && dice.below(4) > 0 ? { centro: `centro-${id}` } : {},
            ),
          );
        await bodyOf(
          saveReport(project, { resultados: 'Hecho.', veracidad: true, 'gastos-1': rows }),
        );
        await byOwner(project, 'justification/send')();
      }),
  ),
  approve: onProject(
    (world, { url, justification }) =>
      can(justification?.actions.approve) &&
      (() => {
        const { justified } = justification.balance;
        return byStaff(world, `${url}/justification/approve`, {
          note: 'Revisado.',
          approvedAmount: world.dice.pick([justified, world.dice.below(justified + 1)]),
        })();
      }),
  ),
  'confirm the certificates': onProject(
    (world, { url, certificates }: Following) =>
      certificates?.needConfirming &&
      (async () => {
        await byStaff(world, `${url}/certificates`, {
          people: certificates.uncertified.map(({ key }) => ({ key })),
        })();
      }),
  ),
};

export const YEAR_SETBACKS: Record<string, Command> = {
  ...taken(SETBACKS, 'rectify', 'declare a failure', 'let three weeks pass'),
  'renounce a paid award': (world, state) =>
    SETBACKS.renounce(world, {
      ...state,
      projects: state.projects.filter(({ id }) =>
        (world as Year).entries.some(({ projectId }) => projectId === id),
      ),
    }),
  'rectify a closed project': (world, state) =>
    SETBACKS.rectify(world, {
      ...state,
      projects: state.projects.filter(({ view }) => view.status === 'cerrado'),
    }),
  'pay ahead': onEach(linesOf, (year, project, { centerId, awarded, paid, refunded }) => {
    const room = awarded - paid + refunded;
    return (
      isExecuting(project) &&
      room > 0 &&
      (() =>
        record(year, project, centerId, 'pago', year.dice.pick([room, 1 + year.dice.below(room)])))
    );
  }),
  'try to pay a cent too much': onEach(linesOf, (year, { url, execution }, line) => () => {
    const amount =
      Math.max(
        0,
        (execution.money.settled ? line.justified : line.awarded) - line.paid + line.refunded,
      ) + 1;
    return expectRefusal(
      year.staff
        .post(`${url}/payments`)
        .send({ centerId: line.centerId, kind: 'pago', amount, day: todayOf(year) }),
      409,
      'over_award',
    );
  }),
  'give some back early': onEach(
    linesOf,
    (year, project, { centerId, paid, refunded }) =>
      isExecuting(project) &&
      paid > refunded &&
      (() => record(year, project, centerId, 'reintegro', 1 + year.dice.below(paid - refunded))),
  ),
  'reverse an entry': onEach(
    ({ money }) => money.entries,
    (year, { url }, { id, reverse }) =>
      can(reverse) &&
      (async () => {
        await byStaff(year, `${url}/payments/${id}/reverse`)();
        year.entries = year.entries.filter((entry) => entry.id !== id);
      }),
  ),
  'move money': onEach(
    ({ choices }) => choices.pots,
    (year, project, { amount, ...from }) =>
      isExecuting(project) &&
      amount > 0 &&
      (async () => {
        const { sectionId, centerId } = year.dice.pick<any>(
          project.execution.choices.pots.filter(
            (pot) => pot.sectionId !== from.sectionId || pot.centerId !== from.centerId,
          ),
        );
        const { status } = await askChange(project, {
          kind: 'presupuesto',
          from,
          to: { sectionId, centerId },
          amount: 1 + year.dice.below(Math.min(amount, 30_000)),
        });
        expect([200, 400]).toContain(status);
      }),
  ),
  'add a member': onProject(
    (year, project) =>
      isExecuting(project) &&
      (() =>
        bodyOf(
          askChange(project, joins(`p${year.dice.below(1e6)}@example.org`, todayOf(year as Year))),
        )),
  ),
};

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** The parts add up to the award, nobody keeps more than theirs, it balances to the cent, and every screen and task agrees. */
export async function ledgerHolds(
  { staff, convocatoria, entries, credit }: Year,
  { projects }: State,
) {
  const [{ items }, overview, tasks] = await Promise.all(
    [`${convocatoria.url}/ledger`, `${convocatoria.url}/execution`, '/api/dashboard/tasks'].map(
      (url) => bodyOf(staff.get(url)),
    ),
  );
  expect(sum(items.map(({ awarded }) => awarded))).toBeLessThanOrEqual(credit);
  for (const { id, owner, view, result, justification, execution } of projects as Following[]) {
    const lines = items.filter(({ projectId }) => projectId === id);
    const total = (figure: string) => sum(lines.map((line) => line[figure]));
    const entered = (kind: string, centerId?: number) =>
      sum(
        entries
          .filter(
            (entry) =>
              entry.projectId === id &&
              entry.kind === kind &&
              entry.centerId === (centerId ?? entry.centerId),
          )
          .map(({ amount }) => amount),
      );
    expect([total('awarded'), total('justified'), total('paid')]).toEqual([
      result.award.amount,
      justification?.approvedAmount ?? 0,
      entered('pago'),
    ]);
    for (const { centerId, awarded, paid, justified, toPay, toRefund, refunded } of lines) {
      expect([paid, refunded]).toEqual([entered('pago', centerId), entered('reintegro', centerId)]);
      const kept = paid - refunded + toPay - toRefund;
      expect(
        Math.min(paid - refunded, toPay, toRefund, awarded - kept, awarded - justified),
      ).toBeGreaterThanOrEqual(0);
      if (!['concedido', 'aceptado', 'justificado'].includes(view.status))
        expect(kept).toBe(justified);
    }
    if (execution) expect(execution.money.lines).toEqual(lines);
    const { toPay = 0, toRefund = 0 } =
      overview.items.find(({ projectId }) => projectId === id) ?? {};
    expect([toPay, toRefund]).toEqual([total('toPay'), total('toRefund')]);
    const claims = await tasksOf(owner, 'refund_award', id);
    expect(claims.map(({ deadline }) => Boolean(deadline))).toEqual(toRefund > 0 ? [true] : []);
  }
  const isAsked = (kind: string) =>
    tasks.some((task) => task.kind === kind && task.subjectId === convocatoria.id);
  expect([isAsked('pay_awards'), isAsked('record_refunds')]).toEqual(
    ['toPay', 'toRefund'].map((figure) => items.some((line) => line[figure] > 0)),
  );
}

// The long staff screens, a page at a time, against the same routes with no page.
import { beforeAll, describe, expect, it } from '@jest/globals';
import { isFunded } from '#platform/text/award-remarks';
import { sumOf } from '#platform/text/decimal';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal({ sample: true });
const [EVALUATING, PROVISIONAL, RESOLVED] = [1, 5, 6];
const PAGE_SIZE = 4;

let staff: Person;
beforeAll(async () => {
  staff = await portal.signIn('administrador', 'demo-red-fp');
});

const get = (path: string, query = {}) => bodyOf(staff.get(`/api/${path}`).query(query));

describe.each([
  [`convocatorias/${EVALUATING}/ranking`, 'items', 'unsettled', {}],
  [`convocatorias/${PROVISIONAL}/ranking`, 'items', 'unsettled', { rule: 'prorrata' }],
  [`convocatorias/${RESOLVED}/ranking`, 'items', 'unsettled', {}],
  [`convocatorias/${RESOLVED}/awards`, 'items', 'offers', {}],
  [`convocatorias/${EVALUATING}/assignment`, 'evaluators', 'evaluators', {}],
  [`convocatorias/${EVALUATING}/integrity`, 'findings', 'findings', {}],
])('%s', (path, list, secondList, trial) => {
  const figuresOf = (reply: object) => ({ ...reply, [list]: [], [secondList]: [] });

  it('has the same rows and figures in pages as whole', async () => {
    const whole = await get(path, trial);
    expect(whole[list]).toHaveLength(whole.total);
    expect(whole.total).toBeGreaterThan(PAGE_SIZE);
    const rows = [];
    for (let page = 1; page <= Math.ceil(whole.total / PAGE_SIZE) + 1; page += 1) {
      const reply = await get(path, { ...trial, page, pageSize: PAGE_SIZE });
      expect(figuresOf(reply)).toEqual(figuresOf(whole));
      expect(reply[list].length).toBeLessThanOrEqual(PAGE_SIZE);
      rows.push(...reply[list]);
    }
    expect(rows).toEqual(whole[list]);
  });

  it('finds a row as it is in the whole list, and changes no figure', async () => {
    const whole = await get(path, trial);
    const last = whole[list].at(-1);
    const q = (last.name ?? last.title ?? last.project.title).toUpperCase();
    const found = await get(path, { ...trial, q, page: 1 });
    expect(found[list]).toContainEqual(last);
    expect(found.total).toBeLessThan(whole.total);
    expect(figuresOf(found)).toEqual({ ...figuresOf(whole), total: found[list].length });
    expect(await get(path, { q: 'zzzz' })).toMatchObject({ [list]: [], total: 0 });
  });

  it('refuses a page that cannot be', async () => {
    for (const query of [{ page: 0 }, { pageSize: 201 }])
      await expectRefusal(staff.get(`/api/${path}`).query(query), 400, 'invalid_input');
  });
});

it("counts each pool's projects, and pages those that are unsettled", async () => {
  const path = `convocatorias/${EVALUATING}/ranking`;
  const { items, pools, tallies, unsettled, unsettledTotal } = await get(path);
  expect(tallies).toMatchObject(
    pools.map(({ id }) => {
      const own = items.filter(({ poolId }) => poolId === id);
      const last = own.findLast(isFunded);
      const cutAfterId = last && last !== own.at(-1) ? last.projectId : null;
      return { poolId: id, ranked: own.length, funded: own.filter(isFunded).length, cutAfterId };
    }),
  );
  expect(unsettled).toHaveLength(unsettledTotal);
  const second = await get(path, { pageSize: 2, unsettledPage: 2 });
  expect(second.unsettled).toEqual([unsettled[2], unsettled[3]]);
});

it('counts the awards and the empty seats of the whole call', async () => {
  const { items, offers, tally } = await get(`convocatorias/${RESOLVED}/awards`);
  const count = (wanted: string) => items.filter(({ status }) => status === wanted).length;
  expect(tally).toEqual({
    listed: items.length,
    inReserve: count('reserva'),
    unanswered: count('concedido'),
    offers: offers.length,
    offered: sumOf(offers.map(({ added }) => added)),
  });
  const { gaps, gapsTotal, emptySeats } = await get(`convocatorias/${EVALUATING}/assignment`);
  expect([gapsTotal, emptySeats]).toEqual([
    gaps.length,
    sumOf(gaps.map((gap) => gap.emptySeats + Number(gap.thirdDue))),
  ]);
});

it('pages and searches the tasks', async () => {
  const tasks = await get('dashboard/tasks');
  expect(await get('dashboard/task-page', { page: 2, pageSize: 2 })).toEqual({
    items: [tasks[2], tasks[3]],
    total: tasks.length,
  });
  const { items } = await get('dashboard/task-page', { q: 'ASIGNACION' });
  expect(items).toEqual(tasks.filter(({ kind }) => kind === 'assign_evaluators'));
  expect(items).not.toEqual([]);
});

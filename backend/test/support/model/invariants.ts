// What must hold after every command, whatever came before it.
import { expect } from '@jest/globals';
import { csvOf } from '../downloads.js';
import { bodyOf } from '../http.js';
import { totalsIn } from '../reports.js';
import { READINGS, type ProjectState, type State, type World } from './world.js';

export type Invariant = (world: World, state: State) => Promise<void> | void;

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
const dueOf = ({ eligible, committeeAmount = Infinity }) => Math.min(eligible, committeeAmount);
const centsOf = (cell: string) => Number(cell.replace(',', ''));

/** Worked out from the tables, without the portal's own rules. */
async function pendingIds({ portal, convocatoria }: World): Promise<number[]> {
  const rows = await portal.database.query(
    `SELECT project.id FROM project, LATERAL (
       SELECT count(*) FILTER (WHERE status IN ('asignada', 'en_curso')) AS unsent,
         count(*) FILTER (WHERE status = 'enviada') AS sent,
         count(*) FILTER (WHERE status = 'enviada' AND is_third) AS thirds,
         count(*) FILTER (WHERE status = 'enviada' AND project_version_id <> project.version_in_force_id) AS outdated,
         max(total) FILTER (WHERE status = 'enviada') - min(total) FILTER (WHERE status = 'enviada') AS spread
       FROM evaluation WHERE project_id = project.id) readings
     WHERE convocatoria_id = $1 AND (status = 'presentado' OR status = 'admitido' AND (
       unsent > 0 OR sent = 0 OR outdated > 0 OR spread >= 300000 AND thirds = 0
       OR sent - thirds < coalesce((SELECT readings FROM reading_waiver WHERE project_id = project.id), $2)
       OR project.id IN (SELECT project_id FROM subsanacion WHERE status IN ('pendiente', 'respondida'))))
     ORDER BY 1`,
    [convocatoria.id, READINGS],
  );
  return rows.map(({ id }) => id);
}

const previewOf = async ({ staff, convocatoria }: World) =>
  (await bodyOf(staff.get(`${convocatoria.url}/publication/preview?kind=definitiva`))).content.rows;

async function listsIgnoreNothing(world: World, { isResolved, publication, projects }: State) {
  if (isResolved) return;
  const [pending, rows] = [await pendingIds(world), await previewOf(world)];
  const idsOf = (some: any[]) => some.map(({ projectId }) => projectId).sort((a, b) => a - b);
  expect(idsOf(rows)).toEqual(projects.map(({ id }) => id));
  expect(idsOf(rows.filter(({ outcome }) => outcome === 'pendiente'))).toEqual(pending);
  expect(idsOf(publication.unsettled)).toEqual(pending);

  const allowed = publication.steps
    .filter(({ publish }) => publish.allowed)
    .map(({ kind }) => kind);
  if (pending.length > 0) expect(allowed.filter((kind) => kind !== 'admision')).toEqual([]);
  if (!allowed.includes('definitiva')) return;
  for (const { id, result } of projects) {
    const [heard, final] = [result.published.row, rows.find(({ projectId }) => projectId === id)];
    if (heard.score === null) continue;
    expect(final.score).toBeGreaterThanOrEqual(heard.score);
    expect(final.eligible).toBeGreaterThanOrEqual(heard.eligible);
    if (heard.position !== null) expect(dueOf(final)).toBeGreaterThanOrEqual(dueOf(heard));
  }
}

function awardsFitTheCredit({ credit, asked, ceilings }: World, { ranking }: State) {
  expect(sum(ranking.items.map(({ awarded }) => awarded))).toBe(ranking.awarded);
  expect(ranking.awarded).toBeLessThanOrEqual(credit);
  for (const { projectId, awarded, eligible } of ranking.items) {
    expect(awarded).toBeLessThanOrEqual(eligible);
    expect(awarded).toBeLessThanOrEqual(ceilings.get(projectId) ?? Infinity);
    expect(eligible).toBeLessThanOrEqual(asked.get(projectId)!);
  }
}

/** What is freed after the resolución has its own tests. */
function prorrataGivesEveryCent({ credit, ceilings }: World, { ranking, isResolved }: State) {
  if (ranking.allocationRule !== 'prorrata' || isResolved) return;
  const passing = ranking.items.filter(({ position }) => position !== null);
  const dues = passing.map(({ projectId, eligible }) =>
    Math.min(eligible, ceilings.get(projectId) ?? Infinity),
  );
  const shared = Math.min(credit, sum(dues));
  expect(ranking.awarded).toBe(shared);
  passing.forEach(({ awarded }, index) =>
    expect(Math.abs(awarded - (shared * dues[index]) / (sum(dues) || 1))).toBeLessThan(1),
  );
}

async function amountsAgree(
  world: World,
  { convocatoria, isResolved, ranking, awards, projects }: State,
) {
  const { staff, asked } = world;
  const columnOf = async (route: string, column: string) => {
    const url = `/api/${route}convocatoriaId=${convocatoria.id}&columns=registryNumber,${column}`;
    return new Map(
      (await csvOf(staff.get(url)))
        .slice(1)
        .map(([number, cell]) => [Number(number), centsOf(cell)]),
    );
  };
  const ofConvocatoria = `exports/convocatorias/${convocatoria.id}`;
  const [projectsAsked, rankingAsked, rankingAwarded, sheetAwarded, rows, report, table] =
    await Promise.all([
      columnOf('proyectos/export?', 'requested'),
      columnOf(`${ofConvocatoria}/ranking?`, 'requested'),
      columnOf(`${ofConvocatoria}/ranking?`, 'awarded'),
      columnOf(`${ofConvocatoria}/awards?`, 'amount'),
      previewOf(world),
      bodyOf(staff.get(`/api/reports?convocatoriaId=${convocatoria.id}`)),
      bodyOf(staff.get(`/api/convocatorias/${convocatoria.id}/committee`)),
    ]);
  const distinct = (amounts: (number | undefined)[]) => [
    ...new Set(amounts.filter((one) => one !== undefined)),
  ];

  for (const { id, view, result, ownResult, justification } of projects) {
    const of = (items: any[]) => items.find(({ projectId }) => projectId === id);
    const number = view.registryNumber;
    expect(
      distinct([
        view.requestedAmount,
        projectsAsked.get(number),
        of(ranking.items)?.requested,
        rankingAsked.get(number),
        of(rows).requested,
      ]),
    ).toEqual([asked.get(id)]);
    expect(
      distinct([
        of(ranking.items)?.awarded,
        rankingAwarded.get(number),
        of(awards.items)?.amount,
        of(table.rows).awarded,
        sheetAwarded.get(number),
        result.award?.amount,
        ownResult?.award?.amount,
        justification?.balance.awarded,
        of(rows).awarded,
      ]),
    ).toEqual([of(rows).awarded]);
  }
  expect(totalsIn(report).requested).toBe(sum([...asked.values()]));
  if (isResolved)
    expect([totalsIn(report).awarded, awards.pools[0].awarded]).toEqual([
      ranking.awarded,
      ranking.awarded,
    ]);
}

/** The task that each thing still open must be on somebody's dashboard. */
function owedOn({ staff, convocatoria, readers }: World, project: ProjectState) {
  const { id, owner, view, request, seats, evaluations, result, ownResult } = project;
  const isOwned = Boolean(ownResult);
  const kindOfRequest =
    request?.kind === 'reformulacion' ? 'reformulate_budget' : 'answer_subsanacion';
  return [
    view.status === 'presentado' && !request && [staff, 'admit_projects', convocatoria.id],
    (seats?.emptySeats > 0 || seats?.thirdDue) && [staff, 'assign_evaluators', convocatoria.id],
    ...evaluations
      .filter(({ status }) => status === 'asignada' || status === 'en_curso')
      .map((seat) => [
        readers.find((reader) => reader.id === seat.evaluator.id),
        'evaluate',
        seat.id,
      ]),
    request?.status === 'pendiente' && isOwned && [owner, kindOfRequest, request.id],
    request?.status === 'respondida' && [staff, 'verify_subsanacion', request.id],
    result.alegaciones.some(({ status }) => status === 'presentada') && [
      staff,
      'answer_alegacion',
      id,
    ],
    view.status === 'concedido' && isOwned && [owner, 'accept_award', id],
    view.status === 'aceptado' && isOwned && [owner, 'justify_award', id],
    view.status === 'justificado' && [staff, 'review_justification', id],
  ].filter(Boolean);
}

async function somebodyIsAsked(world: World, { projects, publication, awards }: State) {
  const { staff, convocatoria } = world;
  const owed = projects.flatMap((project) => owedOn(world, project));
  const step = (kind: string) => publication.steps.find((one) => one.kind === kind);
  if (step('provisional')?.outdated) owed.push([staff, 'correct_provisional', convocatoria.id]);
  if (step('provisional') && step('definitiva').publish.allowed)
    owed.push([staff, 'publish_final', convocatoria.id]);
  if (awards.offer) owed.push([staff, 'offer_credit', convocatoria.id]);

  for (const person of new Set(owed.map(([who]) => who))) {
    expect(person).toBeDefined();
    const tasks = await bodyOf(person.get('/api/dashboard/tasks'));
    const shown = tasks.map(({ kind, subjectId }) => `${kind} ${subjectId}`);
    const wanted = owed.filter(([who]) => who === person).map(([, kind, id]) => `${kind} ${id}`);
    expect(wanted.filter((task) => !shown.includes(task))).toEqual([]);
  }
}

export const INVARIANTS: Invariant[] = [
  listsIgnoreNothing,
  awardsFitTheCredit,
  prorrataGivesEveryCent,
  amountsAgree,
  somebodyIsAsked,
];

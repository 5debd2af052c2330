import { beforeAll, expect, it } from '@jest/globals';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { emptyDraft, submittedProject, type TestProject } from './support/projects.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  type TestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();
const REQUESTS = '/api/subsanation-requests';
/** The first request is overdue by then, and the second is not. */
const LATER = '2026-03-18T10:00Z';

let owner: Person, coauthor: Person, teamMember: Person;
let projects: TestProject[];
let overdue: TestSubsanacion, running: TestSubsanacion;

beforeAll(async () => {
  owner = await portal.signedIn(['presentador', 'coordinador', 'visitante']);
  teamMember = await portal.signedIn('presentador');
  const first = await submittedProject(portal, {
    owner,
    changes: { team: [member(teamMember.email)] },
  });
  const { convocatoria } = first;
  const another = () => submittedProject(portal, { owner });
  projects = [first, await another(), await another(), await emptyDraft(portal, { owner })];
  coauthor = await coauthorOf(portal, first);
  await answeredSubsanacion(portal, projects[2]);
  const others = await submittedProject(portal, { convocatoria });
  await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, others)));
  await pendingSubsanacion(portal, others);
  overdue = await pendingSubsanacion(portal, projects[1]);
  await portal.travelTo('2026-03-09T10:00Z');
  running = await pendingSubsanacion(portal, first);
});

it.each(['presentador', 'coordinador', 'visitante'])(
  'acting as %s, a person gets what they must answer, the nearest first, and their own projects',
  async (role) => {
    await portal.travelTo(LATER);
    const get = (path: string) => bodyOf(owner.get(path).set('X-Active-Role', role));
    const pending = { status: 'pendiente', actions: { respond: { allowed: true } } };
    expect(await get(`${REQUESTS}/my-pending`)).toMatchObject([
      { ...pending, id: overdue.id, projectId: projects[1].id, term: { expired: true } },
      {
        ...{ ...pending, id: running.id, projectId: projects[0].id },
        ...{ createdAt: '2026-03-09T10:00:00.000Z', deadline: '2026-03-23T23:59:59.999Z' },
      },
    ]);
    expect(await get('/api/user/projects')).toEqual(
      projects.map(({ id }, index) => ({ id, title: index < 3 ? 'Huerto solar' : '' })).reverse(),
    );
  },
);

it('a co-author gets them too, and neither a member of the team nor staff do', async () => {
  const listsOf = async (person: Person) => {
    const paths = [`${REQUESTS}/my-pending`, '/api/user/projects'];
    const lists = await Promise.all(paths.map((path) => bodyOf(person.get(path))));
    return lists.map((list) => list.map(({ id }) => id));
  };
  expect(await listsOf(coauthor)).toEqual([[running.id], [projects[0].id]]);
  expect(await listsOf(teamMember)).toEqual([[], []]);
  expect(await listsOf(portal.coordinador)).toEqual([[], []]);
});

it('a visitante gets the counts, and no request', async () => {
  await portal.travelTo(LATER);
  const visitante = await portal.signedIn('visitante');
  const counts = (query = '') => bodyOf(visitante.get(`${REQUESTS}/counts${query}`));
  expect(await counts()).toEqual({ running: 1, overdue: 2, toVerify: 1, closed: 1 });
  expect(await counts(`?convocatoriaId=${projects[0].convocatoria.id}`)).toEqual({
    running: 1,
    overdue: 1,
    toVerify: 0,
    closed: 1,
  });
  expect(await idsOf(visitante.get(REQUESTS))).toEqual([]);
  await expectRefusal(visitante.get(running.url), 404, 'not_found');
});

it('anyone else gets the counts of what they may see', async () => {
  const counts = (person: Person) => bodyOf(person.get(`${REQUESTS}/counts`));
  const none = { running: 0, overdue: 0, toVerify: 0, closed: 0 };
  expect(await counts(coauthor)).toEqual({ ...none, running: 1 });
  expect(await counts(await portal.signedIn('evaluador'))).toEqual(none);
});

it('the dashboard gives staff no task on a project of their own', async () => {
  await portal.travelTo(LATER);
  const kindsFor = async (person: Person) =>
    (await bodyOf(person.get('/api/dashboard/tasks')))
      .map(({ kind }) => kind)
      .filter((kind) => kind.endsWith('_subsanacion'))
      .sort();
  expect(await kindsFor(portal.coordinador)).toEqual([
    'overdue_subsanacion',
    'overdue_subsanacion',
    'verify_subsanacion',
  ]);
  expect(await kindsFor(owner)).toEqual([
    'answer_subsanacion',
    'answer_subsanacion',
    'overdue_subsanacion',
  ]);
});

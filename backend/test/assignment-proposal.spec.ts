import { describe, expect, it } from '@jest/globals';
import {
  evaluador,
  propose,
  readersOf,
  recuse,
  seatsOn,
  setLoad,
  useEmptyRoster,
} from './support/assignment.js';
import { publishedConvocatoria } from './support/convocatorias.js';
import { assignedEvaluation, disputedProject } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, submittedProject, type TestProject } from './support/projects.js';

const portal = usePortal();
useEmptyRoster(portal);

/** One seat each, and each of one professional family. */
async function convocatoriaOf(...families: number[]) {
  const convocatoria = await publishedConvocatoria(portal, { evaluatorsPerProject: 1 });
  const projects: TestProject[] = [];
  for (const family of families)
    projects.push(
      await admittedProject(portal, { convocatoria, changes: { familyIds: [family] } }),
    );
  const readers = async () =>
    (await Promise.all(projects.map((project) => readersOf(portal, project)))).flat();
  return { convocatoria, projects, readers };
}

const loadsIn = ({ evaluators }, ...people) =>
  people.map(({ id }) => evaluators.find((one) => one.id === id).load);

it('fills every seat when a full assignment exists but a greedy one misses it', async () => {
  const { convocatoria, projects, readers } = await convocatoriaOf(1, 2);
  const [expert, other] = [await evaluador(portal, [1]), await evaluador(portal)];
  for (const person of [expert, other])
    await bodyOf(setLoad(portal.coordinador, convocatoria, person, 0, 1));
  await bodyOf(recuse(portal.coordinador, projects[1], other));
  expect(await propose(portal.coordinador, convocatoria)).toMatchObject({
    seats: 2,
    affinity: 0,
    gaps: [],
  });
  expect(await readers()).toEqual([other.id, expert.id]);
});

it('gives the best partial assignment when no full one exists, and the cause by project', async () => {
  const { convocatoria, projects, readers } = await convocatoriaOf(1, 2, 3);
  const causes = async () =>
    (await propose(portal.coordinador, convocatoria)).gaps.map(({ project, cause }) => [
      project.id,
      cause,
    ]);
  expect(await causes()).toEqual(
    projects.map(({ id }) => [id, 'No hay más cuentas activadas con el rol de evaluador.']),
  );
  const only = await evaluador(portal, [2, 3]);
  await bodyOf(setLoad(portal.coordinador, convocatoria, only, 0, 1));
  await bodyOf(recuse(portal.coordinador, projects[2], only));
  expect(await causes()).toEqual([
    [projects[0].id, 'Nadie más puede: 1 persona ha llegado a su carga máxima.'],
    [projects[2].id, 'Nadie más puede: 1 persona tiene un conflicto o una evaluación anulada.'],
  ]);
  expect(await readers()).toEqual([only.id]);
});

it('proposes nobody whose invitation is still waiting', async () => {
  const { convocatoria, readers } = await convocatoriaOf(1);
  const invitation = {
    firstName: 'Sin',
    lastName: 'Activar',
    email: 'sin-activar@example.org',
    roles: ['evaluador'],
  };
  const { userId } = await bodyOf(
    portal.coordinador.post('/api/users/invitations').send(invitation),
  );
  const { evaluators } = await propose(portal.coordinador, convocatoria);
  expect(evaluators).toMatchObject([{ id: userId, invited: true, load: 0 }]);
  const active = await evaluador(portal, []);
  await propose(portal.coordinador, convocatoria);
  expect(await readers()).toEqual([active.id]);
});

it('maximises affinity among admitted projects, and proposes the same again', async () => {
  const { convocatoria, readers } = await convocatoriaOf(1, 2, 3);
  await submittedProject(portal, { convocatoria });
  const people = [
    await evaluador(portal, [1, 2, 3]),
    await evaluador(portal, [1, 2]),
    await evaluador(portal, [1]),
  ];
  const overview = await propose(portal.coordinador, convocatoria);
  expect(overview).toMatchObject({ projects: 3, seats: 3, unpublished: 3, affinity: 3 });
  expect(await propose(portal.coordinador, convocatoria)).toEqual(overview);
  expect(await readers()).toEqual(people.map(({ id }) => id).reverse());
});

describe('loads', () => {
  it('are the even share whatever the affinity, and widen only as far as conflicts force', async () => {
    const { convocatoria, projects } = await convocatoriaOf(1, 1, 1, 1);
    const [expert, other] = [await evaluador(portal, [1]), await evaluador(portal)];
    expect(loadsIn(await propose(portal.coordinador, convocatoria), expert, other)).toEqual([2, 2]);
    for (const project of projects.slice(1))
      await bodyOf(recuse(portal.coordinador, project, other));
    expect(loadsIn(await propose(portal.coordinador, convocatoria), expert, other)).toEqual([3, 1]);
  });

  it('keep a minimum and a maximum against affinity, and by hand', async () => {
    const { convocatoria, projects } = await convocatoriaOf(1, 1, 1, 1);
    const [expert, other] = [await evaluador(portal, [1]), await evaluador(portal)];
    const proposedWith = async (person, min, max) => {
      await bodyOf(setLoad(portal.coordinador, convocatoria, person, min, max));
      return loadsIn(await propose(portal.coordinador, convocatoria), expert, other);
    };
    expect(await proposedWith(other, 3, 4)).toEqual([1, 3]);
    expect(await proposedWith(other, null, null)).toEqual([2, 2]);
    expect(await proposedWith(expert, null, 0)).toEqual([0, 4]);
    const byHand = portal.coordinador
      .post('/api/assignments')
      .send({ projectId: projects[0].id, evaluatorIds: [expert.id] });
    expect((await expectRefusal(byHand, 409, 'cannot_evaluate')).message).toContain('carga máxima');

    for (const [min, max] of [
      [2, 1],
      [2, null],
      [-1, 1],
    ])
      await expectRefusal(
        setLoad(portal.coordinador, convocatoria, other, min, max),
        400,
        'invalid_input',
      );
    await expectRefusal(
      setLoad(portal.coordinador, convocatoria, projects[0].owner, 0, 1),
      404,
      'not_found',
    );
  });
});

it('leaves published and hand-placed seats where they are, and counts them in the loads', async () => {
  const { convocatoria, projects, readers } = await convocatoriaOf(1, 1, 2, 2);
  const [first, second] = [await evaluador(portal, [1]), await evaluador(portal, [2])];
  await assignedEvaluation(portal, projects[0], second);
  await bodyOf(
    portal.coordinador
      .post('/api/assignments')
      .send({ projectId: projects[1].id, evaluatorIds: [second.id], unpublished: true }),
  );
  expect(await propose(portal.coordinador, convocatoria)).toMatchObject({
    seats: 4,
    unpublished: 3,
  });
  expect(await readers()).toEqual([second.id, second.id, first.id, first.id]);
});

it('gives a third reading to a corrector first, and else to an evaluador who has not read the project', async () => {
  const project = await disputedProject(portal);
  const third = async () => {
    await propose(portal.coordinador, project.convocatoria);
    return (await seatsOn(portal, project))
      .slice(2)
      .map(({ evaluator, isThird }) => [evaluator.id, isThird]);
  };
  expect((await propose(portal.coordinador, project.convocatoria)).gaps).toMatchObject([
    { emptySeats: 0, thirdDue: true },
  ]);
  const [expert, corrector] = [await evaluador(portal, [1]), await portal.signedIn('corrector')];
  expect(await third()).toEqual([[corrector.id, true]]);
  await bodyOf(recuse(portal.coordinador, project, corrector));
  expect(await third()).toEqual([[expert.id, true]]);
});

it('gives a corrector no ordinary reading', async () => {
  const { convocatoria } = await convocatoriaOf(1);
  await portal.signedIn('corrector');
  expect(await propose(portal.coordinador, convocatoria)).toMatchObject({
    seats: 0,
    gaps: [{ emptySeats: 1 }],
  });
});

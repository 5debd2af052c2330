import { expect, it } from '@jest/globals';
import {
  assignmentUrl,
  evaluador,
  propose,
  publish,
  readersOf,
  seatsOn,
  useEmptyRoster,
} from './support/assignment.js';
import { convocatoriaInput } from './support/convocatorias.js';
import { assign, assignedEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { mailTo, noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';

const portal = usePortal();
useEmptyRoster(portal);

it('shows evaluators nothing before publishing, and then tells each one once', async () => {
  const project = await admittedProject(portal);
  const { convocatoria } = project;
  await admittedProject(portal, { convocatoria });
  const people = [await evaluador(portal), await evaluador(portal)];
  await propose(portal.coordinador, convocatoria);
  for (const { id, evaluator } of await seatsOn(portal, project)) {
    const person = people.find((one) => one.id === evaluator.id)!;
    expect(await idsOf(person.get('/api/evaluations'))).toEqual([]);
    expect(await bodyOf(person.get('/api/dashboard/tasks'))).toEqual([]);
    expect(await mailTo(portal, person)).toEqual([]);
    await expectRefusal(person.get(project.url), 404, 'not_found');
    await expectRefusal(person.post(`/api/evaluations/${id}/confirm`), 404, 'not_found');
  }

  const replies = await Promise.all([
    publish(portal.coordinador, convocatoria),
    publish(portal.administrador, convocatoria),
  ]);
  expect(replies.map(({ status, body }) => body.code ?? status).sort()).toEqual([
    204,
    'nothing_to_publish',
  ]);
  for (const person of people) {
    expect(await idsOf(person.get('/api/evaluations'))).toHaveLength(2);
    expect(await noticesOf(person, '')).toMatchObject([
      { title: 'Tienes 2 proyectos que evaluar' },
    ]);
    expect(await mailTo(portal, person)).toHaveLength(1);
  }
});

it('does not let staff who also evaluate start on a seat that is only proposed', async () => {
  const project = await admittedProject(portal);
  const person = await portal.signedIn(['coordinador', 'evaluador']);
  await propose(portal.coordinador, project.convocatoria);
  const [{ id }] = await seatsOn(portal, project);
  await expectRefusal(person.post(`/api/evaluations/${id}/confirm`), 403, 'forbidden');
  await expectRefusal(
    person.post(`/api/evaluations/${id}/abstain`).send({ ground: 'a' }),
    403,
    'forbidden',
  );
});

it('removes or discards only what is not published', async () => {
  const project = await admittedProject(portal);
  const { convocatoria } = project;
  const { id, evaluator } = await assignedEvaluation(portal, project);
  await evaluador(portal);
  await expectRefusal(portal.coordinador.delete(`/api/assignments/${id}`), 409, 'invalid_state');
  for (const path of [
    (seat) => `/api/assignments/${seat.id}`,
    () => `${assignmentUrl(convocatoria)}/proposal`,
  ]) {
    await propose(portal.coordinador, convocatoria);
    const [, seat] = await seatsOn(portal, project);
    await bodyOf(portal.coordinador.delete(path(seat)));
    expect(await readersOf(portal, project)).toEqual([evaluator.id]);
  }
});

it('refills the seat of an abstention, and troubles nobody else', async () => {
  const project = await admittedProject(portal);
  const { convocatoria } = project;
  const [leaving, staying] = [
    await assignedEvaluation(portal, project),
    await assignedEvaluation(portal, project),
  ];
  const spare = await evaluador(portal);
  await bodyOf(leaving.evaluator.post(`${leaving.url}/abstain`).send({ ground: 'b' }));
  expect((await bodyOf(portal.coordinador.get(assignmentUrl(convocatoria)))).gaps).toMatchObject([
    { emptySeats: 1, cause: 'Hay 1 persona disponible.' },
  ]);
  expect(await propose(portal.coordinador, convocatoria)).toMatchObject({
    unpublished: 1,
    gaps: [],
  });
  await bodyOf(publish(portal.coordinador, convocatoria));
  expect(await readersOf(portal, project)).toEqual([staying.evaluator.id, spare.id]);
  for (const person of [staying.evaluator, spare])
    expect(await mailTo(portal, person)).toHaveLength(1);
});

it('fixes whether the review is blind once a seat is published', async () => {
  const { convocatoria } = await admittedProject(portal);
  await evaluador(portal);
  await propose(portal.coordinador, convocatoria);
  const setBlind = (blindReview: boolean) =>
    portal.administrador.put(convocatoria.url).send(convocatoriaInput({ blindReview }));
  await bodyOf(setBlind(true));
  await bodyOf(publish(portal.coordinador, convocatoria));
  await expectRefusal(setBlind(false), 409, 'locked');
});

it('ends with each seat filled once when proposals and a choice by hand coincide', async () => {
  const project = await admittedProject(portal);
  const { convocatoria } = project;
  const [chosen] = [await evaluador(portal), await evaluador(portal)];
  const [byHand] = await Promise.all([
    assign(portal.coordinador, project, [chosen]),
    propose(portal.coordinador, convocatoria),
    propose(portal.administrador, convocatoria),
  ]);
  expect([201, 409]).toContain(byHand.status);
  expect(await readersOf(portal, project)).toHaveLength(2);
});

it('is closed once the call is annulled', async () => {
  const project = await admittedProject(portal);
  const { convocatoria } = project;
  const person = await evaluador(portal);
  await propose(portal.coordinador, convocatoria);
  await bodyOf(
    portal.administrador.post(`${convocatoria.url}/annul`).send({ reason: 'Sin crédito' }),
  );
  for (const step of ['proposal', 'publish'])
    expect((await portal.coordinador.post(`${assignmentUrl(convocatoria)}/${step}`)).status).toBe(
      409,
    );
  expect(await bodyOf(portal.coordinador.get(assignmentUrl(convocatoria)))).toMatchObject({
    seats: 0,
  });
  expect(await mailTo(portal, person)).toEqual([]);
});

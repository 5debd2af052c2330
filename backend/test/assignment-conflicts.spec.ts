import { describe, expect, it } from '@jest/globals';
import { updateUser } from './support/accounts.js';
import {
  declare,
  evaluador,
  propose,
  publish,
  readersOf,
  recuse,
  seatsOn,
  useEmptyRoster,
} from './support/assignment.js';
import { publishedConvocatoria } from './support/convocatorias.js';
import { assign, assignedEvaluation, readingsOf, sentEvaluation } from './support/evaluations.js';
import { member, partnerCenter } from './support/forms.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf, newCenter } from './support/people.js';
import { NOW, usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';

const portal = usePortal();
useEmptyRoster(portal);

const moveTo = (person, educationalCenterId: number) =>
  bodyOf(updateUser(portal.administrador, person, { educationalCenterId }));

it('seats nobody with a conflict, by proposal or by hand, even if seats stay empty', async () => {
  const [partnerId, elsewhere] = [await newCenter(portal), await newCenter(portal)];
  const leftBeforeTheConvocatoria = await evaluador(portal, [], portal.centerId);
  await portal.travelTo('2026-02-27T10:00:00Z');
  await moveTo(leftBeforeTheConvocatoria, elsewhere);
  await portal.travelTo(NOW);

  const convocatoria = await publishedConvocatoria(portal, { evaluatorsPerProject: 5 });
  const both = () => portal.signedIn(['presentador', 'evaluador']);
  const barred = {
    ...{ owner: await both(), coauthor: await both(), teammate: await evaluador(portal) },
    ofTheCenter: await evaluador(portal, [], portal.centerId),
    ofAPartner: await evaluador(portal, [], partnerId),
    formerlyOfTheCenter: await evaluador(portal, [], portal.centerId),
    formerlyOfAPartner: await evaluador(portal, [], partnerId),
    ...{ declaredACenter: await evaluador(portal), declaredAName: await evaluador(portal) },
    ...{
      declaredAnAddress: await evaluador(portal),
      abstained: await evaluador(portal),
      recused: await evaluador(portal),
    },
  };
  const team = [member(barred.teammate.email, { name: 'Íñigo Peña' })];
  const project = await admittedProject(portal, {
    convocatoria,
    owner: barred.owner,
    changes: { team, partners: [partnerCenter(partnerId)] },
  });
  await coauthorOf(portal, project, barred.coauthor);
  await moveTo(barred.formerlyOfTheCenter, elsewhere);
  await moveTo(barred.formerlyOfAPartner, elsewhere);
  await bodyOf(declare(barred.declaredACenter, convocatoria, { centerIds: [partnerId] }));
  await bodyOf(declare(barred.declaredAName, convocatoria, { people: [' iñigo  PEÑA'] }));
  await bodyOf(
    declare(barred.declaredAnAddress, convocatoria, { people: [barred.owner.email.toUpperCase()] }),
  );
  const { url } = await assignedEvaluation(portal, project, barred.abstained);
  await bodyOf(barred.abstained.post(`${url}/abstain`).send({ ground: 'c' }));
  await bodyOf(recuse(portal.coordinador, project, barred.recused));

  const { gaps } = await propose(portal.coordinador, convocatoria);
  expect(await readersOf(portal, project)).toEqual([leftBeforeTheConvocatoria.id]);
  expect(gaps).toMatchObject([
    { emptySeats: 4, cause: expect.stringContaining('12 personas tienen un conflicto') },
  ]);
  for (const person of Object.values(barred))
    await expectRefusal(assign(portal.coordinador, project, [person]), 409, 'cannot_evaluate');
});

it('refuses to publish a seat on which a conflict has arisen since the proposal', async () => {
  const project = await admittedProject(portal);
  const [moved, other] = [await evaluador(portal), await evaluador(portal)];
  await propose(portal.coordinador, project.convocatoria);
  await moveTo(moved, portal.centerId);
  const { message } = await expectRefusal(
    publish(portal.coordinador, project.convocatoria),
    409,
    'cannot_evaluate',
  );
  expect(message).toContain(moved.username);
  expect(await idsOf(other.get('/api/evaluations'))).toEqual([]);
});

describe('a declaration', () => {
  it('frees the unsent seats that it touches, published or not, and is made once', async () => {
    const published = await admittedProject(portal);
    const { convocatoria } = published;
    const proposed = await admittedProject(portal, { convocatoria });
    const unrelated = await admittedProject(portal, {
      convocatoria,
      changes: { centerId: await newCenter(portal) },
    });
    const { url, evaluator } = await assignedEvaluation(portal, published);
    await propose(portal.coordinador, convocatoria);
    await expectRefusal(
      declare(evaluator, convocatoria, { centerIds: [999_999] }),
      400,
      'invalid_input',
    );
    await bodyOf(declare(evaluator, convocatoria, { centerIds: [portal.centerId] }));

    expect((await bodyOf(portal.coordinador.get(url))).status).toBe('abstenida');
    expect([await readersOf(portal, proposed), await readersOf(portal, unrelated)]).toEqual([
      [],
      [evaluator.id],
    ]);
    await expectRefusal(declare(evaluator, convocatoria, {}), 409, 'already_declared');
    expect(await bodyOf(evaluator.get('/api/assignments/declarations'))).toContainEqual(
      expect.objectContaining({
        convocatoria: expect.objectContaining({ id: convocatoria.id }),
        centerIds: [portal.centerId],
      }),
    );
  });
});

describe('a recusal', () => {
  it('annuls the reading, sent or not, and closes the project', async () => {
    const project = await admittedProject(portal);
    for (const { url, evaluator } of [
      await sentEvaluation(portal, project),
      await assignedEvaluation(portal, project),
    ]) {
      await bodyOf(recuse(portal.coordinador, project, evaluator));
      expect((await bodyOf(portal.coordinador.get(url))).status).toBe('anulada');
      await expectRefusal(evaluator.get(project.url), 404, 'not_found');
      expect((await noticesOf(evaluator, ''))[0].title).toMatch(
        /^(Evaluación anulada|Ya no tienes)/,
      );
    }
    expect((await readingsOf(portal, project)).result).toBeNull();
    await expectRefusal(recuse(portal.coordinador, project, project.owner), 400, 'invalid_input');
  });
});

it('keeps staff with a stake out of the seats of their own project', async () => {
  const owner = await portal.signedIn(['coordinador', 'presentador']);
  const own = await admittedProject(portal, { owner });
  const { convocatoria } = own;
  const other = await admittedProject(portal, { convocatoria });
  const reader = await evaluador(portal);
  expect(await propose(owner, convocatoria)).toMatchObject({
    projects: 1,
    seats: 1,
    gaps: [{ project: { id: other.id } }],
  });
  expect(await readersOf(portal, own)).toEqual([]);

  await propose(portal.coordinador, convocatoria);
  expect(await propose(owner, convocatoria)).toMatchObject({
    seats: 1,
    evaluators: [{ id: reader.id, load: 1 }],
  });
  await bodyOf(publish(owner, convocatoria));
  await bodyOf(owner.delete(`/api/convocatorias/${convocatoria.id}/assignment/proposal`));
  const [seat] = await seatsOn(portal, own);
  expect(seat.published).toBe(false);
  await expectRefusal(owner.delete(`/api/assignments/${seat.id}`), 404, 'not_found');
  await expectRefusal(recuse(owner, own, reader), 403, 'own_project');
  await expectRefusal(
    owner.post('/api/assignments/waivers').send({ projectId: own.id, reason: 'Prisa' }),
    403,
    'own_project',
  );
});

it('keeps who reads their own project out of the audit trail and the mail queue of an administrador', async () => {
  const owner = await portal.signedIn('administrador');
  const project = await admittedProject(portal, { owner, changes: { title: 'Radio escolar' } });
  const [reader, leaving] = [
    await sentEvaluation(portal, project),
    await assignedEvaluation(portal, project),
  ];
  await bodyOf(portal.coordinador.post(`${reader.url}/reopen`).send({ reason: 'Revísala' }));
  await bodyOf(recuse(portal.coordinador, project, reader.evaluator));
  await bodyOf(declare(leaving.evaluator, project.convocatoria, { centerIds: [portal.centerId] }));

  const traces = async (by, { username, email }) =>
    [
      ...(await bodyOf(by.get('/api/rbac/audit?pageSize=200'))).items.filter(({ action }) =>
        action.startsWith('evaluation.'),
      ),
      ...(await bodyOf(by.get(`/api/mail?q=${email}`))).items,
    ].filter((row) => new RegExp(`${username}\\b`).test(JSON.stringify(row)));
  for (const { evaluator } of [reader, leaving]) {
    expect(await traces(portal.administrador, evaluator)).not.toEqual([]);
    expect(await traces(owner, evaluator)).toEqual([]);
  }
});

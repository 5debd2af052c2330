import { expect, it } from '@jest/globals';
import { newcomer, saveProfile, updateUser } from './support/accounts.js';
import {
  assignmentUrl,
  evaluador,
  propose,
  readersOf,
  useEmptyRoster,
} from './support/assignment.js';
import { closeConvocatoria } from './support/convocatorias.js';
import { assign, assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { newCenter } from './support/people.js';
import { usePortal } from './support/portal.js';
import { admittedProject, type TestProject } from './support/projects.js';
import { allege, answerAlegacion, publish, quickConvocatoria } from './support/resolution.js';

const portal = usePortal();
useEmptyRoster(portal);

const withTeam = (changes: object, options = {}) =>
  admittedProject(portal, { ...options, changes: { team: [member('iria@example.org', changes)] } });
const lift = ({ id: projectId }: TestProject, { id: userId }: Person, reason = 'Tiene otro NIF.') =>
  portal.coordinador.post('/api/assignments/namesakes').send({ projectId, userId, reason });
const overviewOf = ({ convocatoria }: TestProject) =>
  bodyOf(portal.coordinador.get(assignmentUrl(convocatoria)));

async function expectBarred(project: TestProject, person: Person, cause: string) {
  const { message } = await expectRefusal(
    assign(portal.coordinador, project, [person]),
    409,
    'cannot_evaluate',
  );
  expect(message).toContain(cause);
  await propose(portal.coordinador, project.convocatoria);
  expect(await readersOf(portal, project)).not.toContain(person.id);
}

it('bars the colleagues of a team member or an author whose centre is no partner', async () => {
  const [members, owners] = [await newCenter(portal), await newCenter(portal)];
  const owner = await portal.signedIn('presentador', owners);
  const project = await withTeam({ centerId: members }, { owner });
  for (const centerId of [members, owners]) {
    const colleague = await evaluador(portal, [], centerId);
    await expectBarred(project, colleague, 'mismo centro que alguien del equipo');
    await expectRefusal(lift(project, colleague), 409, 'not_a_namesake');
  }
});

it('bars whoever is in the team by whole name, until staff lift a mere namesake with a reason', async () => {
  const person = await evaluador(portal);
  const project = await withTeam({ name: `${person.username.toUpperCase()}, Nómbre` });
  await expectBarred(project, person, 'Se llama igual');
  const candidates = await bodyOf(portal.coordinador.get(`${project.url}/candidates`));
  expect(candidates).toMatchObject([{ id: person.id, namesake: true }]);

  await expectRefusal(lift(project, person, ' '), 400, 'invalid_input');
  await bodyOf(lift(project, person));
  await expectRefusal(lift(project, person), 409, 'not_a_namesake');
  await bodyOf(assign(portal.coordinador, project, [person]));
  const history = await bodyOf(portal.coordinador.get(`${project.url}/history`));
  expect(JSON.stringify(history)).toContain('Tiene otro NIF.');
  expect(JSON.stringify(await bodyOf(project.owner.get(`${project.url}/history`)))).not.toContain(
    'otro NIF',
  );
});

it('holds up the list when a reader turns out to be in the team by name', async () => {
  const project = await withTeam(
    { name: 'Ana Pérez' },
    { convocatoria: await quickConvocatoria(portal) },
  );
  const { evaluator } = await sentEvaluation(portal, project);
  await bodyOf(saveProfile(evaluator));
  await closeConvocatoria(portal, project.convocatoria);
  const list = () => publish(portal.coordinador, project.convocatoria, 'provisional');
  await expectRefusal(list(), 409, 'projects_unsettled');
  await bodyOf(updateUser(portal.administrador, evaluator, { isActive: false }));
  await expectRefusal(list(), 409, 'projects_unsettled');
  await bodyOf(updateUser(portal.administrador, evaluator, { isActive: true }));
  await bodyOf(lift(project, evaluator));
  await bodyOf(list());
});

it.each([
  ['is deactivated', { isActive: false }],
  ['loses the role', { roles: ['presentador'] }],
])('frees and shows the open seats of an evaluator who %s', async (_name, change) => {
  const convocatoria = await quickConvocatoria(portal);
  const [open, read] = [
    await admittedProject(portal, { convocatoria }),
    await admittedProject(portal, { convocatoria }),
  ];
  const { evaluator } = await assignedEvaluation(portal, open);
  const sent = await sentEvaluation(portal, read, undefined, evaluator);
  await bodyOf(updateUser(portal.administrador, evaluator, change));

  expect(await overviewOf(open)).toMatchObject({
    sent: 1,
    gaps: [{ project: { id: open.id }, emptySeats: 1 }],
  });
  const [notice] = await noticesOf(portal.coordinador, 'Hay puestos de evaluación sin cubrir');
  expect(notice.link).toContain(`convocatoria=${convocatoria.id}`);
  await expectRefusal(
    portal.coordinador.post(`${sent.url}/reopen`).send({ reason: 'Revísala' }),
    409,
    'evaluator_gone',
  );
});

it('frees the seat, instead of reopening it, when an upheld alegación needs a reader who has left', async () => {
  const convocatoria = await quickConvocatoria(portal, { alegacionDays: 10 });
  const project = await admittedProject(portal, { convocatoria });
  const { evaluator } = await sentEvaluation(portal, project);
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  await bodyOf(evaluator.delete('/api/users/profile'));
  const reopening = { upheld: true, effect: 'reabrir', evaluatorNote: 'Lee el anexo.' };
  await bodyOf(answerAlegacion(portal.coordinador, await allege(project), reopening));
  expect((await overviewOf(project)).gaps).toMatchObject([{ emptySeats: 1 }]);
});

it('seats nobody whose account is not activated', async () => {
  const project = await admittedProject(portal);
  const { firstName, lastName, email } = newcomer();
  await bodyOf(
    portal.administrador
      .post('/api/users/invitations')
      .send({ firstName, lastName, email, roles: ['evaluador'] }),
  );
  const [invited] = await bodyOf(portal.coordinador.get(`${project.url}/candidates`));
  await expectBarred(project, invited, 'no ha activado su cuenta');
});

it('leaves no seat to an account that is deleted while it is being seated', async () => {
  const project = await admittedProject(portal);
  for (let round = 0; round < 8; round += 1) {
    const person = await evaluador(portal);
    const replies = await Promise.all([
      round % 2
        ? assign(portal.coordinador, project, [person])
        : portal.coordinador.post(`${assignmentUrl(project.convocatoria)}/proposal`),
      person.delete('/api/users/profile'),
    ]);
    expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
    expect(await readersOf(portal, project)).toEqual([]);
  }
});

it('lets no earlier waiver cover a reading that is lost afterwards', async () => {
  const convocatoria = await quickConvocatoria(portal, { evaluatorsPerProject: 3 });
  const project = await admittedProject(portal, { convocatoria });
  await sentEvaluation(portal, project, '19/19/13/13');
  const low = await sentEvaluation(portal, project, '15/15/10/10');
  const waive = () =>
    bodyOf(
      portal.coordinador
        .post('/api/assignments/waivers')
        .send({ projectId: project.id, reason: 'Baja' }),
    );
  await waive();
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(portal.coordinador.post(`${low.url}/reopen`).send({ reason: 'Revísala' }));
  await bodyOf(updateUser(portal.administrador, low.evaluator, { isActive: false }));

  const list = () => publish(portal.coordinador, convocatoria, 'provisional');
  expect((await overviewOf(project)).gaps).toMatchObject([{ emptySeats: 1 }]);
  await expectRefusal(list(), 409, 'projects_unsettled');
  await waive();
  await bodyOf(list());
});

import { describe, expect, it } from '@jest/globals';
import { updateUser } from './support/accounts.js';
import { assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { runningProject } from './support/execution.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { OPERATIONS } from './support/operations.js';
import { usePortal } from './support/portal.js';
import { admittedProject, completeDraft, submittedProject } from './support/projects.js';
import { justify } from './support/resolution.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();
const audit = async (query: object, by = portal.administrador) =>
  (await bodyOf(by.get('/api/rbac/audit').query(query))).items;

it('counts for each role only what it may know', async () => {
  const project = await admittedProject(portal);
  await completeDraft(portal, { owner: project.owner });
  const { evaluator } = await assignedEvaluation(portal, project);
  await assignedEvaluation(portal, project);
  const [visitante, stranger] = [
    await portal.signedIn('visitante'),
    await portal.signedIn('presentador'),
  ];
  const expected: [Person, number[]][] = [
    [portal.administrador, [1, 7, 2, 1]],
    [portal.coordinador, [1, 7, 2, 1]],
    [evaluator, [1, 0, 1, 1]],
    [project.owner, [2, 0, 0, 1]],
    [visitante, [0, 0, 0, 0]],
    [stranger, [0, 0, 0, 0]],
  ];
  for (const [person, [documents, totalUsers, totalEvaluations, submittedProjects]] of expected) {
    expect(await bodyOf(person.get('/api/dashboard/stats'))).toEqual({
      documents,
      totalUsers,
      totalEvaluations,
      submittedProjects,
      aiProfiles: submittedProjects,
    });
  }
});

it('counts for staff the invoices of a justification, as it does for their authors', async () => {
  const project = await runningProject(portal);
  const documentsOf = async (person: Person) =>
    (await bodyOf(person.get('/api/dashboard/stats'))).documents;
  const people = [portal.coordinador, project.owner];
  const before = await Promise.all(people.map(documentsOf));
  await justify(project, 100);
  expect(await Promise.all(people.map(documentsOf))).toEqual(before.map((count) => count + 1));
});

it('shows the sets of roles that the operations declare', async () => {
  const { permissions, roles } = await bodyOf(portal.administrador.get('/api/rbac/matrix'));
  const setsOf = (items: { roles?: string[] }[]) =>
    new Set(items.flatMap((item) => (item.roles ? [[...item.roles].sort().join()] : [])));
  expect(setsOf(permissions)).toEqual(setsOf(OPERATIONS));
  expect(roles).toContainEqual({ role: 'coordinador', users: 1 });
});

it('lists open sessions, and ends one', async () => {
  const person = await portal.signedIn('visitante');
  const later = await portal.signIn(person.username);
  const sessionsOf = async ({ username }: Person) =>
    (await bodyOf(portal.administrador.get(`/api/rbac/sessions?q=${username}`))).items;
  const sessions = await sessionsOf(person);
  expect(sessions).toMatchObject([{ user: { id: person.id }, current: false }, { current: false }]);
  expect(await sessionsOf(portal.administrador)).toContainEqual(
    expect.objectContaining({ current: true }),
  );
  await bodyOf(portal.administrador.delete(`/api/rbac/sessions/${sessions[0].id}`));
  await expectRefusal(later.get('/api/user'), 401, 'unauthenticated');
  await bodyOf(person.get('/api/user'));
});

it('filters the audit log by action, role, days and person', async () => {
  const person = await portal.signedIn('visitante');
  await portal.travelTo('2026-03-05T23:59:00Z');
  await bodyOf(updateUser(portal.coordinador, person, { roles: ['evaluador'] }));
  const entry = {
    action: 'user.roles',
    role: 'coordinador',
    actor: { id: portal.coordinador.id },
    about: { id: person.id },
  };
  for (const query of [
    { action: 'user.roles' },
    { from: '2026-03-05', to: '2026-03-05' },
    { q: person.username, actingAs: 'coordinador' },
  ])
    expect(await audit(query)).toMatchObject([entry]);
  for (const query of [{ to: '2026-03-04' }, { from: '2026-03-06' }, { actingAs: 'administrador' }])
    expect(await audit({ action: 'user.roles', ...query })).toEqual([]);
  expect(await bodyOf(portal.administrador.get('/api/rbac/audit/actions'))).toContainEqual({
    action: 'user.roles',
    description: expect.any(String),
  });
});

it("hides an administrador's own evaluators in the audit log and in the mail queue", async () => {
  const owner = await portal.signedIn('administrador');
  const project = await admittedProject(portal, { owner });
  const { evaluator } = await sentEvaluation(portal, project);
  await bodyOf(requestSubsanacion(evaluator, project));
  const onProject = async (by: Person) =>
    (await audit({ q: evaluator.username }, by)).filter((entry) => entry.project);
  expect(await onProject(portal.administrador)).not.toEqual([]);
  expect(await onProject(owner)).toEqual([]);

  const mailSeenBy = (by: Person) => idsOf(by.get('/api/mail').query({ q: evaluator.email }));
  const [id] = await mailSeenBy(portal.administrador);
  await bodyOf(portal.administrador.post(`/api/mail/${id}/read`));
  expect(await mailSeenBy(owner)).toEqual([]);
  await expectRefusal(owner.post(`/api/mail/${id}/read`), 404, 'not_found');
});

describe('notices', () => {
  const noticesOf = async (person: Person) => (await bodyOf(person.get('/api/notices'))).items;

  it('follow each step of the procedure, under the bell and by mail', async () => {
    const project = await submittedProject(portal);
    const cancelled = await pendingSubsanacion(portal, project);
    await bodyOf(portal.coordinador.post(`${cancelled.url}/cancel`).send({ reason: 'Un error' }));
    for (const accepted of [false, true])
      await bodyOf(
        verify(portal.coordinador, await answeredSubsanacion(portal, project), [accepted]),
      );
    await bodyOf(portal.coordinador.post(`${project.url}/admit`));
    const pending = 'Tienes una subsanación pendiente';
    expect(
      (await noticesOf(project.owner)).map(({ title }) => title.split(':')[0]).reverse(),
    ).toEqual([
      'Solicitud presentada',
      pending,
      'Subsanación cancelada',
      pending,
      'Subsanación enviada',
      'Subsanación con apartados rechazados',
      pending,
      'Subsanación enviada',
      'Subsanación verificada',
      'Proyecto admitido',
    ]);
    expect(
      await idsOf(portal.administrador.get('/api/mail').query({ q: project.owner.email })),
    ).toHaveLength(10);
    const { id, evaluator } = await assignedEvaluation(portal, project);
    expect(await noticesOf(evaluator)).toMatchObject([
      { link: `/evaluations/${id}?actuar=evaluador` },
    ]);
  });

  it('link with a role that their reader holds', async () => {
    const { id, owner } = await submittedProject(portal, {
      owner: await portal.signedIn('coordinador'),
    });
    expect(await noticesOf(owner)).toMatchObject([{ link: `/proyectos/${id}?actuar=coordinador` }]);
  });

  it('are read by their owner alone', async () => {
    const { owner } = await admittedProject(portal);
    const [{ id }] = await noticesOf(owner);
    expect(await idsOf(portal.administrador.get('/api/notices'))).not.toContain(id);
    await expectRefusal(portal.administrador.post(`/api/notices/${id}/read`), 404, 'not_found');
    await bodyOf(portal.administrador.post('/api/notices/read'));
    expect(await bodyOf(owner.get('/api/notices/unread'))).toEqual({ unread: 2 });
    expect(await bodyOf(owner.post(`/api/notices/${id}/read`))).toEqual({ unread: 1 });
    expect(await noticesOf(owner)).toMatchObject([{ read: true }, { read: false }]);
    expect(await bodyOf(owner.post('/api/notices/read'))).toEqual({ unread: 0 });
  });
});

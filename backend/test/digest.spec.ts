import { beforeEach, expect, it } from '@jest/globals';
import { closeConvocatoria, publishedConvocatoria } from './support/convocatorias.js';
import { calendarNamed, endAllTerms, runJobAt } from './support/deadlines.js';
import { assignedEvaluation } from './support/evaluations.js';
import { member } from './support/forms.js';
import { bodyOf, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { admittedProject, submittedProject } from './support/projects.js';
import { answeredSubsanacion, pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

let reader: Person;
beforeEach(async () => {
  await endAllTerms(portal);
  reader = await portal.signedIn('coordinador');
});

const digestsOf = (person: Person) => noticesOf(person, 'Resumen de plazos');
const sentAt = async (person: Person) =>
  (await digestsOf(person)).map(({ createdAt }) => createdAt.slice(5, 16)).reverse();

/** An answer to verify, which is in every digest from now on. */
async function somethingToSay(convocatoriaChanges = {}): Promise<void> {
  const convocatoria = await publishedConvocatoria(portal, convocatoriaChanges);
  await answeredSubsanacion(portal, await submittedProject(portal, { convocatoria }));
}

it("goes once a day from 08:00 in the portal's zone, in winter and in summer", async () => {
  await somethingToSay();
  for (const time of ['07:59', '08:00', '08:05']) await runJobAt(portal, `2026-03-03T${time}Z`);
  for (const time of ['06:59', '07:00', '22:59']) await runJobAt(portal, `2026-03-30T${time}Z`);
  expect(await sentAt(reader)).toEqual(['03-03T08:00', '03-30T07:00']);
  expect(await sentAt(portal.administrador)).toEqual([]);
});

it("goes only on the working days of the call's calendar", async () => {
  await somethingToSay({ calendarId: await calendarNamed(portal, 'Gran Canaria') });
  // A Saturday, a Sunday, and holidays of Gran Canaria, of Lanzarote and of the region.
  for (const day of ['09-05', '09-06', '09-08', '09-15', '10-12']) {
    await runJobAt(portal, `2026-${day}T09:00Z`);
  }
  expect(await sentAt(reader)).toEqual(['09-15T09:00']);
});

it('does not go when empty, nor later that day', async () => {
  const project = await submittedProject(portal);
  const { url } = await pendingSubsanacion(portal, project);
  await runJobAt(portal, '2026-03-03T08:00Z');
  await bodyOf(project.owner.post(`${url}/respond`));
  await runJobAt(portal, '2026-03-03T12:00Z');
  await runJobAt(portal, '2026-03-04T08:00Z');
  expect(await sentAt(reader)).toEqual(['03-04T08:00']);
});

it('lists what is overdue, due soon, to decide, to verify and late', async () => {
  const convocatoria = await publishedConvocatoria(portal, {
    closesOn: '2026-03-03',
    evaluationsDueOn: '2026-03-10',
    subsanacionExtendable: true,
  });
  await publishedConvocatoria(portal, { title: 'Otra', closesOn: '2026-03-20' });
  const [overdue, soon, answered, unread, far] = [
    await submittedProject(portal, { convocatoria, changes: { title: 'Vencido' } }),
    await submittedProject(portal, { convocatoria, changes: { title: 'Próximo' } }),
    await submittedProject(portal, { convocatoria, changes: { title: 'Respondido' } }),
    await admittedProject(portal, { convocatoria, changes: { title: 'Sin leer' } }),
    await submittedProject(portal, { convocatoria, changes: { title: 'Lejano' } }),
  ];
  await pendingSubsanacion(portal, overdue);
  await answeredSubsanacion(portal, answered);
  await assignedEvaluation(portal, unread);
  await portal.travelTo('2026-03-06T10:00Z');
  const { url } = await pendingSubsanacion(portal, soon);
  await bodyOf(soon.owner.post(`${url}/extension`).send({ workingDays: 1, reason: 'Viaje' }));
  await portal.travelTo('2026-03-09T10:00Z');
  await pendingSubsanacion(portal, far);

  await runJobAt(portal, '2026-03-17T08:00Z');
  expect((await digestsOf(reader))[0].body.split('\n\n')).toEqual([
    'Subsanaciones con el plazo terminado (1)\n· N.º 1, Vencido: 16 de marzo de 2026',
    expect.stringMatching(/^Terminan en 3 días hábiles o menos \(2\)/),
    'Ampliaciones por decidir (1)\n· N.º 2, Próximo: 20 de marzo de 2026',
    'Respuestas por verificar (1)\n· N.º 3, Respondido',
    'Evaluaciones con retraso (1)\n· Sin leer: 1 sin enviar',
  ]);
  expect((await digestsOf(reader))[0].body).toContain('«Otra»: 20 de marzo de 2026');
});

it('tells a coordinador nothing of the projects that they own or are in the team of', async () => {
  const owner = await portal.signedIn(['presentador', 'coordinador']);
  const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn: '2026-03-16' });
  const changes = { team: [member(reader.email)] };
  const project = await admittedProject(portal, { convocatoria, owner, changes });
  await assignedEvaluation(portal, project);
  await pendingSubsanacion(portal, project);
  await closeConvocatoria(portal, convocatoria);
  await runJobAt(portal, '2026-03-18T08:00Z');
  expect([await sentAt(owner), await sentAt(reader)]).toEqual([[], []]);
  const digest = (await digestsOf(portal.coordinador)).find(({ title }) => title.includes(' 18 '));
  expect(digest.body).toMatch(/plazo terminado \(1\)[^]*con retraso \(1\)/);
});

it('goes to the administradores where there is no coordinador', async () => {
  await somethingToSay();
  await portal.database.query(`UPDATE role_assignment SET is_active = (role <> 'coordinador')`);
  try {
    await runJobAt(portal, '2026-03-05T08:00Z');
  } finally {
    await portal.database.query('UPDATE role_assignment SET is_active = true');
  }
  expect(await sentAt(portal.administrador)).toEqual(['03-05T08:00']);
  expect(await sentAt(reader)).toEqual([]);
});

// This portal has no mail server. The links have a file of their own.
import { describe, expect, it } from '@jest/globals';
import { updateUser } from './support/accounts.js';
import { closeConvocatoria, convocatoriaWithForm } from './support/convocatorias.js';
import { runJobAt, tasksOf } from './support/deadlines.js';
import {
  endorsedProject,
  endorsementOf,
  endorsementsOf,
  NO,
  recordAnswers,
  statusesOf,
  YES,
} from './support/endorsements.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { headOf, nameHead } from './support/people.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject, type TestProject } from './support/projects.js';
import { accept, justify, rankedProjects, resolve } from './support/resolution.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const admit = ({ url }: TestProject) => portal.coordinador.post(`${url}/admit`);
const ALL_PENDING = {
  leadCenter: 'pendiente',
  partnerCenter: 'pendiente',
  company: 'pendiente',
  member: 'pendiente',
};

it('leaves no trace in a call that does not ask for them', async () => {
  const project = await submittedProject(portal);
  expect(await endorsementsOf(project)).toEqual([]);
  expect(await bodyOf(project.owner.get(project.url))).toMatchObject({
    hasEndorsements: false,
    lacksEndorsements: false,
    hasMerits: false,
  });
  expect(await tasksOf(project.owner, 'gather_endorsements')).toEqual([]);
  await bodyOf(admit(project));
});

describe('their term', () => {
  const deadlineOf = async (project: TestProject) =>
    (await endorsementOf(project, 'leadCenter')).term.at;

  it('is five working days after the close, and follows an extension', async () => {
    const project = await endorsedProject(portal);
    expect(await statusesOf(project)).toEqual(ALL_PENDING);
    expect(await deadlineOf(project)).toBe('2026-03-20T23:59:59.999Z');
    await bodyOf(
      portal.administrador
        .post(`${project.convocatoria.url}/extend`)
        .send({ closesOn: '2026-03-27', reason: 'Temporal' }),
    );
    // Holy Thursday and Good Friday do not count, and summer time has begun.
    expect(await deadlineOf(project)).toBe('2026-04-07T22:59:59.999Z');
  });

  it('stays as notified when the call closes early, and staff hear at once', async () => {
    const project = await endorsedProject(portal);
    await closeConvocatoria(portal, project.convocatoria);
    expect(await deadlineOf(project)).toBe('2026-03-20T23:59:59.999Z');
    expect(await tasksOf(portal.coordinador, 'decide_endorsement', project.id)).toHaveLength(1);
  });

  it('can be set by the type', async () => {
    const convocatoria = await convocatoriaWithForm(portal, {
      endorsements: { leadCenter: true },
      endorsementDays: 2,
    });
    const project = await submittedProject(portal, { convocatoria });
    expect(await statusesOf(project)).toEqual({ leadCenter: 'pendiente' });
    expect(await deadlineOf(project)).toBe('2026-03-17T23:59:59.999Z');
  });

  it('ends with a task for staff and no decision, and a late answer still counts', async () => {
    const project = await endorsedProject(portal);
    const head = await headOf(portal, project.leadId);
    const staffTasks = () => tasksOf(portal.coordinador, 'decide_endorsement', project.id);
    expect(await tasksOf(project.owner, 'gather_endorsements')).toHaveLength(1);
    expect(await staffTasks()).toEqual([]);

    await runJobAt(portal, '2026-03-23T09:00:00Z');
    expect(await statusesOf(project)).toEqual(ALL_PENDING);
    expect(await staffTasks()).toMatchObject([
      { detail: 'Falta el visto bueno de CIFP La Sede, IES El Socio y Solar SL.' },
    ]);

    const { url } = await endorsementOf(project, 'leadCenter');
    expect(await bodyOf(head.post(`${url}/answer`).send(YES))).toMatchObject({
      status: 'concedido',
      answer: { late: true },
    });
    await pendingSubsanacion(portal, project, [(await endorsementOf(project, 'company')).target]);
    expect((await endorsementOf(project, 'leadCenter')).answer.late).toBe(true);
    await recordAnswers(portal, project);
    expect(await staffTasks()).toEqual([]);
    expect(await tasksOf(project.owner, 'gather_endorsements')).toEqual([]);
  });
});

describe('in the portal', () => {
  it("a head reads the centre's own part, and answers once", async () => {
    const project = await endorsedProject(portal);
    const head = await headOf(portal, project.partnerId);
    const { id, url } = await endorsementOf(project, 'partnerCenter');
    expect(await tasksOf(head, 'endorse')).toMatchObject([{ subjectId: id }]);

    const request = await bodyOf(head.get(`${url}/request`));
    expect(request.project).toMatchObject({
      requestedAmount: 500_000,
      people: [{ name: 'Iria Sosa' }],
      budget: [{ concept: 'Paneles del socio', amount: 100_000 }],
    });
    expect(JSON.stringify(request)).not.toMatch(/12345678Z|@example/);

    await expectRefusal(head.post(`${url}/answer`).send({ granted: false }), 400, 'invalid_input');
    const replies = await Promise.all(
      [YES, NO].map((answer) => head.post(`${url}/answer`).send(answer)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { submitted } = await bodyOf(project.owner.get(project.url));
    expect((await endorsementOf(project, 'partnerCenter')).answer).toMatchObject({
      channel: 'En el portal',
      late: false,
      digest: submitted.digest,
    });
    expect(await tasksOf(head, 'endorse')).toEqual([]);
  });

  it('nobody answers for another party', async () => {
    const project = await endorsedProject(portal);
    const formerHead = await portal.signedIn('presentador');
    await bodyOf(
      nameHead(portal.coordinador, project.leadId, formerHead, { endsOn: '2026-03-01' }),
    );
    const others = [
      project.owner,
      project.teacher,
      portal.coordinador,
      formerHead,
      await headOf(portal, project.partnerId),
    ];
    const { url } = await endorsementOf(project, 'leadCenter');
    for (const person of others) {
      await expectRefusal(person.get(`${url}/request`), 404, 'not_found');
      await expectRefusal(person.post(`${url}/answer`).send(YES), 404, 'not_found');
    }
    await expectRefusal(formerHead.get(`${project.url}/endorsements`), 404, 'not_found');
    await expectRefusal(formerHead.post(`${url}/remind`), 404, 'not_found');
  });

  it('a head cannot vouch for a project of their own, nor decide on one as staff', async () => {
    const project = await endorsedProject(portal);
    const { url } = await endorsementOf(project, 'leadCenter');
    await headOf(portal, project.leadId, project.owner);
    await expectRefusal(project.owner.post(`${url}/answer`).send(YES), 404, 'not_found');

    const staff = await headOf(portal, project.partnerId, await portal.signedIn('coordinador'));
    for (const [path, body] of [
      [`${url}/dispense`, { reason: 'Da igual' }],
      [`${url}/record`, YES],
      [`${project.url}/admit`, {}],
    ] as const)
      expect((await staff.post(path).send(body)).status).toBe(403);
  });

  it('an answer to a version that has been replaced is refused', async () => {
    const project = await endorsedProject(portal);
    const { url } = await endorsementOf(project, 'member');
    const { stamp } = await bodyOf(project.teacher.get(`${url}/request`));
    await bodyOf(save(project, { title: 'Otro proyecto muy distinto' }));
    await bodyOf(submit(project));
    await expectRefusal(
      project.teacher.post(`${url}/answer?seen=${stamp}`).send(YES),
      409,
      'stale_version',
    );
    expect(await statusesOf(project)).toEqual(ALL_PENDING);
  });

  it('the owner reminds a party once a day, if it can be reached', async () => {
    const project = await endorsedProject(portal);
    const remind = async (kind: string) =>
      project.owner.post(`${(await endorsementOf(project, kind)).url}/remind`);
    await bodyOf(
      updateUser(portal.administrador, await headOf(portal, project.leadId), { isActive: false }),
    );
    for (const kind of ['company', 'leadCenter'])
      await expectRefusal(remind(kind), 409, 'unreachable');
    await bodyOf(remind('member'));
    await expectRefusal(remind('member'), 409, 'already_reminded');
    await portal.travelTo('2026-03-03T00:01:00Z');
    await bodyOf(remind('member'));
    expect(await noticesOf(project.teacher, 'Recordatorio, aceptación pendiente')).toHaveLength(2);
    expect(await portal.database.query('TABLE endorsement_link')).toEqual([]);
  });
});

describe('a member who has not accepted', () => {
  const TEAM_ROLES = [{ id: 'docente', title: 'Docente', teachingHours: 2 }];
  const teamOf = (...people: Person[]) =>
    people.map(({ email, username }) =>
      member(email, { name: username, role: 'docente', centerId: portal.centerId }),
    );

  it('does not count towards a minimum, though the owner needs no asking', async () => {
    const convocatoria = await convocatoriaWithForm(portal, {
      teamRoles: TEAM_ROLES,
      limits: { minMembers: 2 },
      endorsements: { team: true },
    });
    const [owner, teacher] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
    ];
    const project = await submittedProject(portal, {
      convocatoria,
      owner,
      changes: { team: teamOf(owner, teacher) },
    });
    expect((await expectRefusal(admit(project), 409, 'endorsement_missing')).message).toContain(
      'al menos 2 personas',
    );
    const [{ subjectId }] = await tasksOf(teacher, 'endorse');
    await bodyOf(teacher.post(`/api/endorsements/${subjectId}/answer`).send({ granted: true }));
    await bodyOf(admit(project));
  });

  it('has refused by disowning the team', async () => {
    const project = await endorsedProject(portal);
    await bodyOf(project.teacher.post(`/api/user/teams/${project.id}/disown`));
    expect((await statusesOf(project)).member).toBe('denegado');
  });

  it('gets no hours and no certificate', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { teamRoles: TEAM_ROLES, endorsements: { team: true } },
      { evaluatorsPerProject: 1, alegacionDays: 0 },
    );
    const [late, silent] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
    ];
    const [project] = await rankedProjects(portal, convocatoria, [1000], {
      changes: { team: teamOf(late, silent) },
    });
    await closeConvocatoria(portal, convocatoria);
    await resolve(portal, convocatoria);
    await bodyOf(accept(project));
    const hours = async () =>
      (await bodyOf(portal.coordinador.get(`${convocatoria.url}/hours`))).teachingHours;
    expect(await hours()).toBe(0);
    const [{ subjectId }] = await tasksOf(late, 'endorse');
    await bodyOf(late.post(`/api/endorsements/${subjectId}/answer`).send({ granted: true }));
    expect(await hours()).toBe(2);

    await justify(project, 1000);
    await bodyOf(portal.coordinador.post(`${project.url}/justification/approve`));
    expect(await bodyOf(late.get('/api/user/certificates'))).toHaveLength(1);
    expect(await bodyOf(silent.get('/api/user/certificates'))).toEqual([]);
    expect(await tasksOf(silent, 'endorse')).toEqual([]);
  });
});

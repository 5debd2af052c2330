// This portal has no mail server. The links have a file of their own.
import { describe, expect, it } from '@jest/globals';
import { readTable } from '#platform/tables/read-table';
import { updateUser } from './support/accounts.js';
import { closeConvocatoria, convocatoriaWithForm, reviseForm } from './support/convocatorias.js';
import { runJobAt, tasksOf } from './support/deadlines.js';
import { bytesOf, csvOf } from './support/downloads.js';
import {
  endorsedProject,
  endorsementOf,
  endorsementsOf,
  EVERY_ENDORSEMENT,
  NO,
  recordAnswers,
  statusesOf,
  YES,
} from './support/endorsements.js';
import { sentEvaluation } from './support/evaluations.js';
import { unpackedRecord } from './support/file-jobs.js';
import { company, member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { headOf, nameHead } from './support/people.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject, type TestProject } from './support/projects.js';
import { newReason } from './support/reasons.js';
import { accept, justify, publish, rankedProjects, resolve } from './support/resolution.js';
import { PDF } from './support/samples.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();

const admit = ({ url }: TestProject) => portal.coordinador.post(`${url}/admit`);
const ALL_PENDING = {
  leadCenter: 'pendiente',
  partnerCenter: 'pendiente',
  company: 'pendiente',
  member: 'pendiente',
};
const ALL_GRANTED = {
  leadCenter: 'concedido',
  partnerCenter: 'concedido',
  company: 'concedido',
  member: 'concedido',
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

describe('staff', () => {
  it('admit only once no centre or company is missing', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, YES, ['leadCenter']);
    await recordAnswers(portal, project, NO, ['partnerCenter']);
    expect((await expectRefusal(admit(project), 409, 'endorsement_missing')).message).toContain(
      'Falta el visto bueno de Solar SL. IES El Socio ha denegado su visto bueno.',
    );
    expect(await tasksOf(portal.coordinador, 'decide_endorsement', project.id)).toHaveLength(1);
    expect(await noticesOf(project.owner, 'Un visto bueno se ha denegado')).toHaveLength(1);

    await recordAnswers(portal, project, YES, ['company']);
    const { url } = await endorsementOf(project, 'partnerCenter');
    await expectRefusal(portal.coordinador.post(`${url}/dispense`).send({}), 400, 'invalid_input');
    await bodyOf(
      portal.coordinador.post(`${url}/dispense`).send({ reason: 'El centro ha cerrado.' }),
    );
    await bodyOf(admit(project));
    expect(await statusesOf(project)).toEqual({
      ...ALL_GRANTED,
      partnerCenter: 'dispensado',
      member: 'pendiente',
    });
  });

  it('keep the signed document, and every earlier answer, in the record', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, NO, ['company']);
    const refused = await endorsementOf(project, 'company');
    const { id } = await bodyOf(portal.coordinador.post(`${refused.url}/record`).send(YES));
    await expectRefusal(
      portal.coordinador.post(`${refused.url}/record`).send(YES),
      409,
      'stale_version',
    );

    const attach = () =>
      portal.coordinador
        .post(`/api/endorsements/${id}/document`)
        .attach('file', PDF, 'compromiso.pdf');
    await bodyOf(attach());
    await expectRefusal(attach(), 409, 'invalid_state');
    expect(await bytesOf(project.owner.get(`/api/endorsements/${id}/document`))).toEqual(PDF);
    await expectRefusal(project.teacher.get(`/api/endorsements/${id}/document`), 404, 'not_found');

    const csv = await csvOf(
      portal.coordinador.get(
        `/api/exports/endorsements?convocatoriaId=${project.convocatoria.id}&status=concedido&format=csv&columns=name,status,signedBy`,
      ),
    );
    expect(csv.slice(1)).toEqual([['Solar SL', 'Concedido', 'Ana Vera, directora']]);
    const { paths, files } = await unpackedRecord(portal, project.convocatoria.id);
    const own = paths.filter((path) => path.includes('/vistos buenos/'));
    expect(own).toContainEqual(expect.stringMatching(/compromiso\.pdf$/));
    const table = await readTable(
      files.get(own.find((path) => path.includes('vistos-buenos.'))!)!,
      () => true,
    );
    expect(JSON.stringify(table)).toContain('No tenemos taller.');
  });

  it('ask again after admission, which holds up the lists', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { endorsements: { leadCenter: true } },
      { evaluatorsPerProject: 1 },
    );
    const project = await submittedProject(portal, { convocatoria });
    await recordAnswers(portal, project);
    await bodyOf(admit(project));
    await sentEvaluation(portal, project);
    await closeConvocatoria(portal, convocatoria);
    const { url } = await endorsementOf(project, 'leadCenter');
    await bodyOf(
      portal.coordinador.post(`${url}/reopen`).send({ reason: 'La firma no era suya.' }),
    );
    expect((await publish(portal.coordinador, convocatoria, 'provisional')).status).toBe(409);
    await recordAnswers(portal, project);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  });

  it('cannot pass over them by excluding and readmitting', async () => {
    const project = await endorsedProject(portal);
    await bodyOf(
      portal.coordinador
        .post(`${project.url}/exclude`)
        .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
    );
    const { url } = await endorsementOf(project, 'member');
    await expectRefusal(project.teacher.post(`${url}/answer`).send(YES), 409, 'invalid_state');
    await bodyOf(
      portal.coordinador.post(`${project.url}/readmit`).send({ reason: 'Fue un error.' }),
    );
    expect(await bodyOf(project.owner.get(project.url))).toMatchObject({
      status: 'presentado',
      lacksEndorsements: true,
    });
  });

  it('cannot pass over them by rectifying the resolution', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { endorsements: { leadCenter: true } },
      { alegacionDays: 0 },
    );
    const project = await submittedProject(portal, { convocatoria });
    await bodyOf(
      portal.coordinador
        .post(`${project.url}/exclude`)
        .send({ reasonIds: [(await newReason(portal, 'exclusion')).id] }),
    );
    await closeConvocatoria(portal, convocatoria);
    await resolve(portal, convocatoria);
    const rectify = () =>
      portal.coordinador
        .post(`${project.url}/rectify`)
        .send({ outcome: 'concedido', reason: 'Recurso estimado' });
    await expectRefusal(rectify(), 409, 'endorsement_missing');
    await recordAnswers(portal, project);
    await bodyOf(rectify());
  });

  it('lose no answer by turning them off and on again', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, YES, ['leadCenter']);
    await recordAnswers(portal, project, NO, ['partnerCenter', 'member']);
    const before = await statusesOf(project);
    await reviseForm(portal, project.convocatoria, { endorsements: {} });
    expect(await statusesOf(project)).toEqual({ member: 'denegado' });
    await reviseForm(portal, project.convocatoria, { endorsements: EVERY_ENDORSEMENT });
    expect(await statusesOf(project)).toEqual(before);
  });

  it("ask for a company's address once its commitment is turned on, without blocking a correction", async () => {
    const project = await submittedProject(portal, {
      changes: { partners: [company('Solar SL')] },
    });
    await reviseForm(portal, project.convocatoria, { endorsements: { companies: true } });
    await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, project)));
    const { form } = await bodyOf(
      save(project, { partners: [company('Solar SL', { email: 'solar@example.org' })] }),
    );
    await bodyOf(submit(project));
    expect(form.endorsements).toEqual({ companies: true });
    expect((await endorsementOf(project, 'company')).email).toBe('solar@example.org');
  });

  it('turn them on or off for the projects already submitted too', async () => {
    const project = await submittedProject(portal);
    await reviseForm(portal, project.convocatoria, { endorsements: { leadCenter: true } });
    await expectRefusal(admit(project), 409, 'endorsement_missing');
    await reviseForm(portal, project.convocatoria, { endorsements: {} });
    expect(await endorsementsOf(project)).toEqual([]);
    await bodyOf(admit(project));
  });
});

describe('a later version', () => {
  it('asks again only those whose part has changed', async () => {
    const project = await endorsedProject(portal);
    const { budget, team } = project.content;
    const resubmit = async (changes: object) => {
      await recordAnswers(portal, project);
      await bodyOf(save(project, changes));
      await bodyOf(submit(project));
      return Object.entries(await statusesOf(project)).flatMap(([kind, status]) =>
        status === 'pendiente' ? kind : [],
      );
    };
    expect(await resubmit({ title: 'Huerto solar escolar', budget: budget.toReversed() })).toEqual(
      [],
    );
    expect(await resubmit({ budget: [budget[0], { ...budget[1], unitPrice: 100_001 }] })).toEqual([
      'partnerCenter',
    ]);
    expect(await resubmit({ team: [{ ...team[0], role: 'Coordinación' }] })).toEqual([
      'partnerCenter',
      'member',
    ]);
  });

  it('does not wash away a refusal', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, NO, ['leadCenter']);
    await bodyOf(save(project, { title: 'Otro título' }));
    await bodyOf(submit(project));
    expect((await statusesOf(project)).leadCenter).toBe('denegado');
  });
});

describe('as an item of a subsanación', () => {
  it('asks the party again within its term, and lets the authors drop it', async () => {
    const project = await endorsedProject(portal);
    await recordAnswers(portal, project, NO, ['partnerCenter']);
    await recordAnswers(portal, project);
    await portal.travelTo('2026-03-23T09:00:00Z');
    const request = await pendingSubsanacion(portal, project, [
      (await endorsementOf(project, 'partnerCenter')).target,
    ]);
    const { deadline } = await bodyOf(project.owner.get(request.url));
    expect(await endorsementOf(project, 'partnerCenter')).toMatchObject({
      status: 'pendiente',
      term: { at: deadline },
    });

    const { partners, budget } = project.content;
    await bodyOf(save(project, { partners: [partners[1]], budget: [budget[0]] }));
    await bodyOf(project.owner.post(`${request.url}/respond`));
    await bodyOf(verify(portal.coordinador, request));
    expect(await statusesOf(project)).toEqual({
      leadCenter: 'concedido',
      company: 'concedido',
      member: 'concedido',
    });
    await bodyOf(admit(project));
  });

  it('gives the party its own last day, if that comes first', async () => {
    const convocatoria = await convocatoriaWithForm(
      portal,
      { endorsements: EVERY_ENDORSEMENT },
      { subsanacionDays: 3 },
    );
    const project = await endorsedProject(portal, convocatoria);
    const head = await headOf(portal, project.leadId);
    await pendingSubsanacion(portal, project, ['endorsement:lead']);
    const { url } = await endorsementOf(project, 'leadCenter');
    expect((await bodyOf(head.get(`${url}/request`))).term.at).toBe('2026-03-05T23:59:59.999Z');
    expect((await noticesOf(head, 'Visto bueno pendiente'))[0].body).toContain(
      'hasta el 5 de marzo',
    );
  });

  it('cannot be rejected while an accepted one drops its party', async () => {
    const project = await endorsedProject(portal);
    const targets = [
      (await endorsementOf(project, 'company')).target,
      (await endorsementOf(project, 'partnerCenter')).target,
    ];
    const request = await answeredSubsanacion(portal, project, targets, {
      partners: [project.content.partners[0]],
    });
    await expectRefusal(
      verify(portal.coordinador, request, [false, true]),
      409,
      'inconsistent_verdicts',
    );
    await bodyOf(verify(portal.coordinador, request, [true, false]));
  });

  it('can be met by the answer alone', async () => {
    const project = await endorsedProject(portal);
    const request = await pendingSubsanacion(portal, project, ['endorsement:lead']);
    await recordAnswers(portal, project);
    await bodyOf(project.owner.post(`${request.url}/respond`));
    await bodyOf(verify(portal.coordinador, request));
    await bodyOf(admit(project));
    await expectRefusal(
      requestSubsanacion(portal.coordinador, project, ['endorsement:lead']),
      400,
      'invalid_input',
    );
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

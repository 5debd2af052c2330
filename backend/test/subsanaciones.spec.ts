import { describe, expect, it } from '@jest/globals';
import { closeConvocatoria } from './support/convocatorias.js';
import { assignedEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submit,
  submittedProject,
  upload,
} from './support/projects.js';
import { budgetLine } from './support/samples.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();
const inForce = async ({ url }) => (await bodyOf(portal.coordinador.get(url))).submitted.content;

describe('a request', () => {
  it('is due in ten working days on the shipped calendar, as previewed', async () => {
    const project = await submittedProject(portal);
    // Already the 31st in the Canaries, with Maundy Thursday and Good Friday ahead.
    await portal.travelTo('2026-03-30T23:30:00Z');
    const term = {
      at: '2026-04-16T22:59:59.999Z',
      daysLeft: 10,
      inWorkingDays: true,
      expired: false,
      provisional: false,
    };
    expect(await bodyOf(portal.coordinador.get(`/api/proyectos/${project.id}/next-round`))).toEqual(
      { term, round: 1, items: [] },
    );
    const request = await bodyOf(requestSubsanacion(portal.coordinador, project));
    expect(request).toMatchObject({
      status: 'pendiente',
      deadline: term.at,
      term,
      items: [{ label: 'Título' }],
    });
    expect(await bodyOf(project.owner.get('/api/dashboard/tasks'))).toMatchObject([
      { kind: 'answer_subsanacion', subjectId: request.id, deadline: term },
    ]);
  });

  it('needs a submitted project and distinct parts that can be corrected', async () => {
    const project = await completeDraft(portal);
    await expectRefusal(requestSubsanacion(portal.coordinador, project), 409, 'invalid_state');
    await bodyOf(submit(project));
    for (const targets of [[], ['field:nada'], ['center'], ['title', 'title']]) {
      await expectRefusal(
        requestSubsanacion(portal.coordinador, project, targets),
        400,
        'invalid_input',
      );
    }
  });

  it('is the only one open, and holds back admission and newer versions', async () => {
    const project = await submittedProject(portal);
    const { administrador, coordinador } = portal;
    const replies = await Promise.all(
      [administrador, coordinador].map((staff) => requestSubsanacion(staff, project)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    const admit = () => coordinador.post(`${project.url}/admit`);
    await expectRefusal(admit(), 409, 'subsanacion_open');
    await expectRefusal(submit(project), 409, 'subsanacion_open');
    await bodyOf(
      project.owner.post(
        `/api/subsanation-requests/${replies.find(({ ok }) => ok).body.id}/respond`,
      ),
    );
    await expectRefusal(admit(), 409, 'subsanacion_open');
  });

  it('does not exist for those who cannot see the project', async () => {
    const project = await submittedProject(portal);
    const { id, url } = await pendingSubsanacion(portal, project);
    const stranger = await portal.signedIn(['presentador', 'evaluador', 'visitante']);
    await expectRefusal(stranger.get(url), 404, 'not_found');
    await expectRefusal(stranger.post(`${url}/respond`), 404, 'not_found');
    await expectRefusal(requestSubsanacion(stranger, project), 404, 'not_found');
    expect(await idsOf(stranger.get('/api/subsanation-requests'))).toEqual([]);
    expect(await idsOf(project.owner.get('/api/subsanation-requests?open=true&q=huerto'))).toEqual([
      id,
    ]);
    await expectRefusal(portal.coordinador.post(`${url}/respond`), 403, 'forbidden');
  });

  it('keeps its text in the history when cancelled, and frees the project', async () => {
    const project = await submittedProject(portal);
    const { url } = await pendingSubsanacion(portal, project);
    await bodyOf(portal.coordinador.post(`${url}/cancel`).send({ reason: 'Era un error' }));
    expect(await bodyOf(project.owner.get(url))).toMatchObject({
      status: 'cancelada',
      closingReason: 'Era un error',
      items: [{ message: 'Corrígelo.' }],
    });
    const history = JSON.stringify(await bodyOf(project.owner.get(`${project.url}/history`)));
    expect(history).toMatch(/Era un error.*Título: Corrígelo\./);
    await expectRefusal(project.owner.post(`${url}/respond`), 409, 'invalid_state');
    await bodyOf(portal.coordinador.post(`${project.url}/admit`));
  });
});

describe('an answer', () => {
  it.each(['open', 'closed'])('can change only the targets, with the call %s', async (state) => {
    const project = await submittedProject(portal);
    if (state === 'closed') await closeConvocatoria(portal, project.convocatoria);
    const request = await pendingSubsanacion(portal, project, ['field:memoria']);
    for (const changes of [
      { title: 'Otro' },
      { answers: { resumen: 'Otro' } },
      { budget: [] },
      { familyIds: [2] },
      { centerId: null },
    ]) {
      await expectRefusal(save(project, changes), 409, 'locked');
    }
    const { id } = await bodyOf(upload(project, 'firmada.pdf'));
    await bodyOf(save(project, { title: 'Huerto solar', answers: { memoria: id } }));
    expect(await bodyOf(project.owner.post(`${request.url}/respond`))).toMatchObject({
      before: { files: [{ name: 'memoria.pdf' }] },
      after: { files: [{ name: 'firmada.pdf' }] },
    });
    await bodyOf(portal.coordinador.get(`${project.url}/files/${id}`));
    expect((await inForce(project)).answers.memoria).toBe(project.fileId);
    expect((await bodyOf(verify(portal.coordinador, request))).status).toBe('verificada');
    expect((await inForce(project)).answers.memoria).toBe(id);
  });

  it('never carries other unsent edits, which stay in the working copy', async () => {
    const project = await submittedProject(portal);
    const before = await inForce(project);
    await bodyOf(
      save(project, { answers: { resumen: 'Sin enviar' }, budget: [budgetLine(900_000)] }),
    );
    await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, project)));
    const retitled = JSON.stringify(before).replaceAll('Huerto solar', 'Título corregido');
    expect(await inForce(project)).toEqual(JSON.parse(retitled));
    expect((await bodyOf(project.owner.get(project.url))).workingCopy.content.answers.resumen).toBe(
      'Sin enviar',
    );
  });

  it('must be complete and reviewed, is sent once, and then locks', async () => {
    const project = await submittedProject(portal);
    const { url } = await pendingSubsanacion(portal, project);
    const respond = (body?: object) => project.owner.post(`${url}/respond`).send(body);
    await bodyOf(save(project, { title: '' }));
    await expectRefusal(respond(), 422, 'incomplete');
    const { version } = await bodyOf(save(project, { title: 'Ahora sí' }));
    await expectRefusal(respond({ version: version - 1 }), 409, 'stale_version');
    const first = await bodyOf(respond({ version }));
    expect(await bodyOf(respond({ version }))).toEqual(first);
    await expectRefusal(save(project, { title: 'Otra vez' }), 409, 'locked');
    await expectRefusal(
      portal.coordinador.post(`${url}/cancel`).send({ reason: 'Tarde' }),
      409,
      'invalid_state',
    );
  });

  it('is taken late, marked, and left to a coordinador', async () => {
    const project = await admittedProject(portal);
    const { evaluator } = await assignedEvaluation(portal, project);
    const request = await pendingSubsanacion(portal, project);
    await portal.travelTo('2026-03-17T00:00:00Z');
    expect(await bodyOf(project.owner.get(request.url))).toMatchObject({
      status: 'pendiente',
      term: { expired: true },
    });
    expect((await bodyOf(project.owner.post(`${request.url}/respond`))).answeredLate).toBe(true);
    await expectRefusal(verify(evaluator, request), 403, 'late_answer');
    await bodyOf(verify(portal.coordinador, request));
  });
});

describe('verifying', () => {
  const TARGETS = ['title', 'field:resumen'];
  const CHANGES = { title: 'Aceptado', answers: { resumen: 'Rechazado' } };

  it('puts in force only what is accepted, and allows another round', async () => {
    const project = await submittedProject(portal);
    const request = await answeredSubsanacion(portal, project, TARGETS, CHANGES);
    expect(await bodyOf(verify(portal.coordinador, request, [true, false]))).toMatchObject({
      status: 'rechazada',
      items: [{ accepted: true }, { accepted: false }],
    });
    expect(await inForce(project)).toMatchObject({
      title: 'Aceptado',
      answers: { resumen: 'Un resumen.' },
    });
    await expectRefusal(verify(portal.coordinador, request), 409, 'invalid_state');
    await bodyOf(requestSubsanacion(portal.coordinador, project, ['field:resumen']));
  });

  it('changes nothing when all is rejected', async () => {
    const project = await submittedProject(portal);
    const before = await inForce(project);
    await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, project), [false]));
    expect(await inForce(project)).toEqual(before);
    expect((await bodyOf(project.owner.get(project.url))).workingCopy.hasUnsentChanges).toBe(false);
  });

  it('needs a verdict on each item, and a reason to reject', async () => {
    const { url, itemIds } = await answeredSubsanacion(
      portal,
      await submittedProject(portal),
      TARGETS,
      CHANGES,
    );
    const [first, second] = itemIds.map((itemId) => ({ itemId, accepted: true }));
    for (const items of [
      [first],
      [first, second, first],
      [first, { ...second, accepted: false }],
    ]) {
      await expectRefusal(
        portal.coordinador.post(`${url}/verify`).send({ items }),
        400,
        'invalid_input',
      );
    }
  });

  it('refuses verdicts that would break a budget cap, and records none of them', async () => {
    const changes = { budget: [budgetLine(100_000)] };
    const budget = [budgetLine(500_000), budgetLine(100_000, 'viajes')];
    const request = await answeredSubsanacion(
      portal,
      await submittedProject(portal, { changes }),
      ['budget:material', 'budget:viajes'],
      { budget },
    );
    await expectRefusal(
      verify(portal.coordinador, request, [false, true]),
      409,
      'inconsistent_verdicts',
    );
    expect((await bodyOf(portal.coordinador.get(request.url))).items).toMatchObject([
      { accepted: null },
      { accepted: null },
    ]);
  });
});

import { describe, expect, it } from '@jest/globals';
import {
  convocatoriaInput,
  draftConvocatoria,
  projectTypeInput,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { assign, assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { addCoauthor, transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submit,
  submittedProject,
} from './support/projects.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();
const annul = ({ url }, reason = 'Sin crédito') =>
  portal.administrador.post(`${url}/annul`).send({ reason });
const statusOf = async ({ url }) => (await bodyOf(portal.coordinador.get(url))).status;

describe('annulling a call', () => {
  it('needs a reason and a published call, and happens once', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    await expectRefusal(annul(convocatoria, ''), 400, 'invalid_input');
    await expectRefusal(annul(await draftConvocatoria(portal)), 409, 'invalid_state');
    expect((await bodyOf(annul(convocatoria))).status).toBe('anulada');
    await expectRefusal(annul(convocatoria), 409, 'invalid_state');
  });

  it('cancels its open requests and unsent readings, and no others', async () => {
    const project = await admittedProject(portal);
    const [unsent, sent] = [
      await assignedEvaluation(portal, project),
      await sentEvaluation(portal, project),
    ];
    const pending = await pendingSubsanacion(portal, project);
    const answered = await answeredSubsanacion(
      portal,
      await submittedProject(portal, { convocatoria: project.convocatoria }),
    );
    const elsewhere = await pendingSubsanacion(portal, await submittedProject(portal));
    await bodyOf(annul(project.convocatoria));

    expect(await Promise.all([pending, answered, elsewhere, unsent, sent].map(statusOf))).toEqual([
      'cancelada',
      'cancelada',
      'pendiente',
      'anulada',
      'enviada',
    ]);
    expect(await noticesOf(project.owner, 'Convocatoria anulada')).toMatchObject([
      { body: expect.stringContaining('Sin crédito') },
    ]);
    expect(await noticesOf(unsent.evaluator, 'Ya no tienes que evaluar')).toHaveLength(1);
    for (const person of [project.owner, unsent.evaluator]) {
      expect(await bodyOf(person.get('/api/dashboard/tasks'))).toEqual([]);
    }
    await expectRefusal(project.owner.post(`${pending.url}/respond`), 409, 'invalid_state');
    await expectRefusal(verify(portal.coordinador, answered), 409, 'invalid_state');
  });

  it('leaves no button on its readings or its assignment', async () => {
    const project = await admittedProject(portal);
    const reading = await sentEvaluation(portal, project);
    const offered = async () => ({
      reading: Object.keys((await bodyOf(portal.coordinador.get(reading.url))).actions),
      propose: (await bodyOf(portal.coordinador.get(`${project.convocatoria.url}/assignment`)))
        .propose,
    });
    expect(await offered()).toMatchObject({
      reading: ['reopen', 'annul', 'recuse'],
      propose: { allowed: true },
    });
    await bodyOf(annul(project.convocatoria));
    expect(await offered()).toEqual({
      reading: [],
      propose: { allowed: false, reason: 'La convocatoria está anulada.' },
    });
  });

  it('stops all work on its projects, which can still be read', async () => {
    const sent = await submittedProject(portal);
    const { convocatoria, owner } = sent;
    const [admitted, draft] = [
      await admittedProject(portal, { convocatoria }),
      await completeDraft(portal, { convocatoria }),
    ];
    const evaluator = await portal.signedIn('evaluador');
    await bodyOf(annul(convocatoria));
    for (const send of [
      () => portal.coordinador.post(`${sent.url}/admit`),
      () => requestSubsanacion(portal.coordinador, sent),
      () => assign(portal.coordinador, admitted, [evaluator]),
      () => save(sent, { title: 'Otro' }),
      () => owner.post(`${sent.url}/withdraw`),
      () => transfer(portal.coordinador, sent, draft.owner),
      () => addCoauthor(sent, { email: draft.owner.email }),
    ]) {
      await expectRefusal(send(), 409, 'call_annulled');
    }
    await expectRefusal(submit(draft), 409, 'call_not_open');
    const { actions, submitted } = await bodyOf(owner.get(sent.url));
    expect(Object.values<any>(actions).filter(({ allowed }) => allowed)).toEqual([]);
    expect(submitted.content.title).toBe('Huerto solar');
  });

  it('leaves it as it was for good', async () => {
    const [convocatoria, person] = [
      await publishedConvocatoria(portal),
      await portal.signedIn('presentador'),
    ];
    const { administrador } = portal;
    const { actions } = await bodyOf(annul(convocatoria));
    const terms = {
      reason: 'a',
      closesOn: '2026-04-01',
      userId: person.id,
      day: '2026-04-01',
      time: '10:00',
    };
    for (const command of ['publish', 'extend', 'close', 'late-applicants', 'archive']) {
      await expectRefusal(
        administrador.post(`${convocatoria.url}/${command}`).send(terms),
        409,
        'invalid_state',
      );
    }
    await expectRefusal(
      administrador.put(convocatoria.url).send(convocatoriaInput()),
      409,
      'invalid_state',
    );
    await expectRefusal(
      administrador.put(convocatoria.typeUrl).send(projectTypeInput()),
      409,
      'invalid_state',
    );
    expect(Object.keys(actions).filter((name) => actions[name].allowed)).toEqual([
      'anonymise',
      'duplicate',
      'publicise',
    ]);
  });
});

it('archives a call only once it is resolved, when it can no longer be annulled', async () => {
  const convocatoria = await publishedConvocatoria(portal);
  const archive = () => portal.administrador.post(`${convocatoria.url}/archive`);
  await expectRefusal(archive(), 409, 'invalid_state');
  await portal.database.query(`UPDATE convocatoria SET stage = 'resuelta' WHERE id = $1`, [
    convocatoria.id,
  ]);
  await expectRefusal(annul(convocatoria), 409, 'invalid_state');
  await bodyOf(archive());
  await expectRefusal(archive(), 409, 'invalid_state');
  expect((await bodyOf((await portal.signedIn('visitante')).get(convocatoria.url))).status).toBe(
    'archivada',
  );
});

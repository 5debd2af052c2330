import { describe, expect, it } from '@jest/globals';
import { convocatoriaInput, publishedConvocatoria } from './support/convocatorias.js';
import {
  assign,
  assignedEvaluation,
  disputedProject,
  readingsOf,
  sentEvaluation,
} from './support/evaluations.js';
import { company, member } from './support/forms.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { admittedProject, type TestProject } from './support/projects.js';
import { reading } from './support/samples.js';

const portal = usePortal();

async function unconfirmed(blindReview: boolean) {
  const changes = {
    team: [member('iria@example.org')],
    partners: [company('Talleres Sur', { taxId: 'A58818501' })],
  };
  const project = await admittedProject(portal, {
    convocatoria: await publishedConvocatoria(portal, { blindReview }),
    changes,
  });
  const evaluator = await portal.signedIn('evaluador');
  const { items } = await bodyOf(assign(portal.coordinador, project, [evaluator]));
  return { project, evaluator, url: `/api/evaluations/${items[0].id}` };
}

describe('confirming that there is no conflict', () => {
  it('comes before the project, its files and any score', async () => {
    const { project, evaluator, url } = await unconfirmed(false);
    expect(await bodyOf(evaluator.get(url))).toMatchObject({
      projectVersion: null,
      conflictCheck: {
        people: [`Nombre ${project.owner.username}`, 'Iria Sosa'],
        entities: ['CIFP Los Alisios', 'Talleres Sur'],
      },
    });
    for (const path of [
      project.url,
      project.fileUrl,
      `${project.url}/pdf`,
      `${project.url}/versions/1`,
    ])
      await expectRefusal(evaluator.get(path), 404, 'not_found');
    await expectRefusal(
      evaluator.patch(url).send({ version: 1, scores: { diseno: 1 } }),
      409,
      'not_confirmed',
    );
    await expectRefusal(evaluator.post(`${url}/send`), 409, 'not_confirmed');
    await expectRefusal(
      (await portal.signedIn(['coordinador', 'evaluador'])).post(`${url}/confirm`),
      403,
      'forbidden',
    );

    const confirmed = await bodyOf(evaluator.post(`${url}/confirm`));
    expect(confirmed.projectVersion.content.title).toBe('Huerto solar');
    expect(await bodyOf(evaluator.post(`${url}/confirm`))).toEqual(confirmed);
    await bodyOf(evaluator.get(project.fileUrl));
  });

  it('names nobody under blind review', async () => {
    const { evaluator, url } = await unconfirmed(true);
    expect(await bodyOf(evaluator.get(url))).toMatchObject({
      blind: true,
      conflictCheck: { people: [], entities: [] },
    });
  });
});

describe('an abstention', () => {
  it('needs a legal ground, closes the project and tells the staff', async () => {
    const project = await admittedProject(portal, { changes: { title: 'Aula de drones' } });
    const { url, evaluator } = await assignedEvaluation(portal, project);
    await bodyOf(evaluator.patch(url).send({ version: 1, scores: { diseno: 9 } }));
    const abstain = (ground: string) =>
      evaluator.post(`${url}/abstain`).send({ ground, comment: 'Es mi prima.' });
    await expectRefusal(abstain('z'), 400, 'invalid_input');
    await bodyOf(abstain('b'));
    expect(await bodyOf(portal.coordinador.get(url))).toMatchObject({
      status: 'abstenida',
      total: null,
      closingReason: expect.stringContaining('art. 23.2.b). Es mi prima.'),
    });
    await expectRefusal(evaluator.get(project.url), 404, 'not_found');
    await expectRefusal(abstain('b'), 404, 'not_found');
    expect(await noticesOf(portal.coordinador, 'Abstención: Aula de drones')).toHaveLength(1);
  });

  it('comes too late once the reading is sent', async () => {
    const { url, evaluator } = await sentEvaluation(portal, await admittedProject(portal));
    await expectRefusal(
      evaluator.post(`${url}/abstain`).send({ ground: 'a' }),
      409,
      'invalid_state',
    );
  });
});

describe('a waiver', () => {
  const waive = ({ id }: TestProject, reason = 'Baja médica') =>
    portal.coordinador.post('/api/assignments/waivers').send({ projectId: id, reason });

  it('needs one reading, cancels the unsent one, and lapses with the last one', async () => {
    const project = await admittedProject(portal);
    const late = await assignedEvaluation(portal, project);
    await expectRefusal(waive(project), 409, 'no_reading');
    const { url } = await sentEvaluation(portal, project);
    await expectRefusal(waive(project, ''), 400, 'invalid_input');
    await bodyOf(waive(project));
    expect(await readingsOf(portal, project)).toMatchObject({
      waiver: 'Baja médica',
      pending: [],
      result: { total: 80 },
    });
    expect(await idsOf(late.evaluator.get('/api/evaluations'))).toEqual([]);
    await expectRefusal(waive(project), 409, 'invalid_state');

    await bodyOf(portal.coordinador.post(`${url}/annul`).send({ reason: 'Error' }));
    expect(await readingsOf(portal, project)).toMatchObject({
      waiver: null,
      pending: ['Tiene 0 de 2 evaluaciones.'],
    });
    await sentEvaluation(portal, project);
    expect(await readingsOf(portal, project)).toMatchObject({
      waiver: null,
      pending: ['Tiene 1 de 2 evaluaciones.'],
    });
  });

  it('does not settle a discrepancy', async () => {
    await expectRefusal(waive(await disputedProject(portal)), 409, 'invalid_state');
  });
});

describe('a third reading', () => {
  it("is one person's, and settles the discrepancy for good", async () => {
    const project = await disputedProject(portal);
    const [corrector, another] = [
      await portal.signedIn('corrector'),
      await portal.signedIn('corrector'),
    ];
    await expectRefusal(
      assign(portal.coordinador, project, [corrector, another]),
      400,
      'invalid_input',
    );
    await sentEvaluation(portal, project, '0/0/0/0', corrector);
    expect(await readingsOf(portal, project)).toMatchObject({
      pending: [],
      readings: [{ isThird: false }, { isThird: false }, { isThird: true, counts: true }],
    });
    await expectRefusal(assign(portal.coordinador, project, [another]), 409, 'settled');
  });

  it("is in the coordinador's tasks and digest until it is sent", async () => {
    const project = await disputedProject(portal, { changes: { title: 'Invernadero' } });
    const task = async () =>
      (await bodyOf(portal.coordinador.get('/api/dashboard/tasks'))).find(
        ({ kind, subjectId }) =>
          kind === 'assign_evaluators' && subjectId === project.convocatoria.id,
      );
    const digestOn = async (day: string) => {
      await portal.travelTo(`${day}T08:30:00Z`);
      await bodyOf(portal.coordinador.post('/api/deadlines/job/run'));
      const digests = await noticesOf(portal.coordinador, 'Resumen de plazos');
      return digests.find(({ createdAt }) => createdAt.startsWith(day))?.body ?? '';
    };
    expect((await task()).detail).toBe('Falta la tercera lectura en 1 proyecto.');
    expect(await digestOn('2026-03-03')).toMatch(/Terceras lecturas[^]*Invernadero: sin asignar/);

    const { id, url, evaluator } = await assignedEvaluation(
      portal,
      project,
      await portal.signedIn('corrector'),
    );
    expect(await task()).toBeUndefined();
    expect(await bodyOf(evaluator.get('/api/dashboard/tasks'))).toMatchObject([
      { kind: 'evaluate', subjectId: id, detail: expect.stringContaining('tercera lectura') },
    ]);
    expect(await digestOn('2026-03-04')).toContain('Invernadero: sin enviar');
    await bodyOf(evaluator.patch(url).send({ version: 1, scores: reading('24/23/15/14.5') }));
    await bodyOf(evaluator.post(`${url}/send`));
    expect(await digestOn('2026-03-05')).not.toContain('Invernadero');
  });
});

it('still opens when the due date has passed, and says what can be done', async () => {
  const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn: '2026-03-20' });
  const { url, evaluator } = await assignedEvaluation(
    portal,
    await admittedProject(portal, { convocatoria }),
  );
  await portal.travelTo('2026-03-23T10:00:00Z');
  const { due, actions } = await bodyOf(evaluator.get(url));
  expect(due).toMatchObject({ expired: true });
  expect(Object.keys(actions)).toEqual(['abstain', 'score', 'send']);
  await bodyOf(evaluator.patch(url).send({ version: 1, scores: reading('20/20/10/10') }));
  expect((await bodyOf(evaluator.post(`${url}/send`))).status).toBe('enviada');
});

it('keeps its due date, or a later one, once its evaluator has been told', async () => {
  const convocatoria = await publishedConvocatoria(portal, { evaluationsDueOn: '2026-03-25' });
  const moveTo = (evaluationsDueOn: string) =>
    portal.administrador.put(convocatoria.url).send(convocatoriaInput({ evaluationsDueOn }));
  await bodyOf(moveTo('2026-03-20'));
  await assignedEvaluation(portal, await admittedProject(portal, { convocatoria }));
  const { fields } = await expectRefusal(moveTo('2026-03-19'), 400, 'invalid_input');
  expect(fields.evaluationsDueOn).toContain('solo se puede retrasar');
  expect((await bodyOf(moveTo('2026-03-23'))).evaluationsDueOn).toBe('2026-03-23');
});

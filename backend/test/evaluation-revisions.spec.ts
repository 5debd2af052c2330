import { describe, expect, it } from '@jest/globals';
import { textOf } from './support/downloads.js';
import { assignedEvaluation, readingsOf, sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';
import { reading } from './support/samples.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();
const reopen = (url: string, reason = 'Falta motivar') =>
  portal.coordinador.post(`${url}/reopen`).send({ reason });

describe('reopening', () => {
  it('takes the reading out of the score, and keeps both sendings', async () => {
    const project = await admittedProject(portal);
    const { url, evaluator } = await sentEvaluation(portal, project);
    await expectRefusal(reopen(url, ''), 400, 'invalid_input');
    const { version } = await bodyOf(reopen(url));
    await expectRefusal(reopen(url), 409, 'invalid_state');
    expect((await readingsOf(portal, project)).result).toBeNull();
    expect(await noticesOf(evaluator, 'Evaluación reabierta')).toMatchObject([
      { body: expect.stringContaining('Falta motivar') },
    ]);

    await expectRefusal(
      evaluator.patch(url).send({ version: version - 1, scores: { diseno: 1 } }),
      409,
      'stale_version',
    );
    await bodyOf(evaluator.patch(url).send({ version, scores: { diseno: 20 } }));
    await bodyOf(evaluator.post(`${url}/send`));
    expect(await bodyOf(portal.coordinador.get(url))).toMatchObject({
      total: 76,
      revisions: [{ total: 80, scores: reading('24/24/16/16'), reason: 'Falta motivar' }],
    });
  });

  it('is refused once the project has been withdrawn', async () => {
    const project = await admittedProject(portal);
    const { url } = await sentEvaluation(portal, project);
    await bodyOf(project.owner.post(`${project.url}/withdraw`).send({ reason: 'Sin tiempo' }));
    await expectRefusal(reopen(url), 409, 'project_not_admitted');
  });
});

describe('after the project changes', () => {
  async function changed() {
    const project = await admittedProject(portal);
    const sent = await sentEvaluation(portal, project);
    await bodyOf(verify(portal.coordinador, await answeredSubsanacion(portal, project)));
    return { project, ...sent };
  }

  it('its evaluator is shown the difference, and can uphold the scores', async () => {
    const { id, url, evaluator } = await changed();
    expect(await noticesOf(evaluator, 'Ha cambiado un proyecto')).toHaveLength(1);
    expect(await bodyOf(evaluator.get('/api/dashboard/tasks'))).toMatchObject([
      { kind: 'confirm_reading', subjectId: id },
    ]);
    const { version, change } = await bodyOf(evaluator.get(url));
    expect(change).toMatchObject({
      targets: [{ target: 'title' }],
      current: { content: { title: 'Título corregido' } },
    });

    await expectRefusal(
      evaluator.post(`${url}/uphold`).send({ version: version - 1 }),
      409,
      'stale_version',
    );
    expect(await bodyOf(evaluator.post(`${url}/uphold`).send({ version }))).toMatchObject({
      ...{ status: 'enviada', total: 80, outdated: false, change: null },
      revisions: [{ total: 80 }],
    });
    expect(await bodyOf(evaluator.get('/api/dashboard/tasks'))).toEqual([]);
    for (const action of ['uphold', 'revise'])
      await expectRefusal(evaluator.post(`${url}/${action}`), 409, 'invalid_state');
  });

  it('its evaluator, and nobody else, can revise them', async () => {
    const { project, url, evaluator } = await changed();
    const staff = await portal.signedIn(['coordinador', 'evaluador']);
    for (const action of ['uphold', 'revise'])
      await expectRefusal(staff.post(`${url}/${action}`), 403, 'forbidden');
    expect((await readingsOf(portal, project)).pending).toContain(
      'Ha cambiado después de evaluarse.',
    );
    expect(await bodyOf(evaluator.post(`${url}/revise`))).toMatchObject({
      status: 'en_curso',
      scores: reading('24/24/16/16'),
      projectVersion: { content: { title: 'Título corregido' } },
      revisions: [{ total: 80 }],
    });
  });
});

it('prints a sent evaluation for its evaluator and for staff, and says when it no longer counts', async () => {
  const project = await admittedProject(portal);
  const { url, evaluator } = await assignedEvaluation(portal, project);
  const changes = {
    version: 1,
    scores: reading('26/25/16/17.5'),
    comments: { diseno: 'Como en Łódź → bien' },
  };
  await bodyOf(evaluator.patch(url).send(changes));
  await expectRefusal(portal.coordinador.get(`${url}/pdf`), 409, 'invalid_state');
  await bodyOf(evaluator.post(`${url}/send`));
  const text = await textOf(evaluator.get(`${url}/pdf`));
  for (const part of [
    'Registro n.º 1',
    evaluator.username,
    '17,5 de 20',
    'Como en Łódź → bien',
    'Total: 84,5 de 100',
  ])
    expect(text).toContain(part);
  await expectRefusal(
    (await assignedEvaluation(portal, project)).evaluator.get(`${url}/pdf`),
    404,
    'not_found',
  );

  await bodyOf(portal.coordinador.post(`${url}/annul`).send({ reason: 'Baja médica' }));
  expect(await noticesOf(evaluator, 'Evaluación anulada')).toHaveLength(1);
  expect(await textOf(portal.coordinador.get(`${url}/pdf`))).toContain(
    'Ya no cuenta. Motivo: Baja médica',
  );
});

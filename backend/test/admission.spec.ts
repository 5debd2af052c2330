import { describe, expect, it } from '@jest/globals';
import { assignedEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submit,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import { newReason, retireReason } from './support/reasons.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
const post = ({ url }: TestProject, action: string, body?: object, by = portal.coordinador) =>
  by.post(`${url}/${action}`).send(body);
const statusOf = async ({ url }: { url: string }) =>
  (await bodyOf(portal.coordinador.get(url))).status;
const anyReason = async () => ({ reasonIds: [(await newReason(portal, 'exclusion')).id] });

describe('admitting', () => {
  it('is refused if the owner has sent a newer version than the one that was read', async () => {
    const project = await submittedProject(portal);
    await bodyOf(save(project, { title: 'Otra versión' }));
    await bodyOf(submit(project));
    await expectRefusal(post(project, 'admit', { submittedVersion: 1 }), 409, 'stale_version');
    expect(await statusOf(project)).toBe('presentado');
    expect((await bodyOf(post(project, 'admit', { submittedVersion: 2 }))).status).toBe('admitido');
  });

  it('with a request open is refused, with the reason', async () => {
    const project = await submittedProject(portal);
    await pendingSubsanacion(portal, project);
    const { message } = await expectRefusal(post(project, 'admit'), 409, 'subsanacion_open');
    expect(message).toContain('subsanación abierta');
    const { actions } = await bodyOf(portal.coordinador.get(project.url));
    expect(actions.admit).toEqual({ allowed: false, reason: message });
  });
});

describe('excluding', () => {
  it('tells the authors its reasons, and keeps them as they read that day', async () => {
    const project = await submittedProject(portal);
    const coauthor = await coauthorOf(portal, project);
    const { id, ...reason } = await newReason(portal, 'exclusion');
    await bodyOf(post(project, 'exclude', { reasonIds: [id, id], comment: 'Es privado.' }));
    for (const author of [project.owner, coauthor]) {
      expect(await noticesOf(author, 'Proyecto excluido')).toMatchObject([
        { body: expect.stringContaining(`${reason.code}: ${reason.text}\nEs privado.`) },
      ]);
    }
    const url = `/api/reasons/${id}`;
    await bodyOf(portal.administrador.put(url).send({ ...reason, text: 'Otro texto.' }));
    expect(await bodyOf(portal.administrador.delete(url))).toEqual({ outcome: 'deactivated' });
    expect(await bodyOf(project.owner.get(project.url))).toMatchObject({
      status: 'excluido',
      exclusion: { reasons: [{ code: reason.code, text: reason.text }], comment: 'Es privado.' },
    });
    await expectRefusal(save(project, { title: 'Otro' }), 409, 'invalid_state');
    await expectRefusal(submit(project), 409, 'invalid_state');
  });

  it('needs active reasons of its own kind, and a submitted project', async () => {
    const project = await submittedProject(portal);
    const [retired, other] = [await newReason(portal, 'exclusion'), await newReason(portal)];
    await retireReason(portal, retired);
    for (const reasonIds of [[], [999_999], [retired.id], [other.id]]) {
      await expectRefusal(post(project, 'exclude', { reasonIds }), 400, 'invalid_input');
    }
    expect(await statusOf(project)).toBe('presentado');
    const draft = await completeDraft(portal, { convocatoria: project.convocatoria });
    await expectRefusal(post(draft, 'exclude', await anyReason()), 409, 'invalid_state');
  });

  it('cancels the open request and the readings', async () => {
    const project = await admittedProject(portal);
    const reading = await assignedEvaluation(portal, project);
    const request = await pendingSubsanacion(portal, project);
    await bodyOf(post(project, 'exclude', await anyReason()));
    expect([await statusOf(request), await statusOf(reading)]).toEqual(['cancelada', 'anulada']);
  });
});

describe('readmitting', () => {
  it('needs a reason, and brings an excluded project back as admitted', async () => {
    const project = await submittedProject(portal);
    const reason = { reason: 'Es un centro público' };
    await expectRefusal(post(project, 'readmit', reason), 409, 'invalid_state');
    await bodyOf(post(project, 'exclude', await anyReason()));
    await expectRefusal(post(project, 'readmit', { reason: ' ' }), 400, 'invalid_input');
    expect(await bodyOf(post(project, 'readmit', reason))).toMatchObject({
      status: 'admitido',
      exclusion: null,
    });
    const [notice] = await noticesOf(project.owner, 'Proyecto readmitido');
    expect(notice.body).toContain(reason.reason);
  });
});

it('nobody excludes or readmits a project of their own', async () => {
  const owner = await portal.signedIn(['presentador', 'coordinador']);
  const project = await submittedProject(portal, { owner });
  await expectRefusal(post(project, 'exclude', await anyReason(), owner), 403, 'own_project');
  await bodyOf(post(project, 'exclude', await anyReason()));
  await expectRefusal(post(project, 'readmit', { reason: 'Mío' }, owner), 403, 'own_project');
});

it.each([
  ['proyectos/bulk/admit', 'Proyecto admitido', async () => ({})],
  ['proyectos/bulk/exclude', 'Proyecto excluido', anyReason],
  [
    'subsanation-requests/bulk',
    'Tienes una subsanación pendiente',
    async () => ({ items: [{ target: 'document', title: 'Acta', message: 'Falta.' }] }),
  ],
])('%s does what it can, once each, and says why not the rest', async (path, subject, input) => {
  const staff = await portal.signedIn(['presentador', 'coordinador']);
  const own = await submittedProject(portal, { owner: staff });
  const { convocatoria } = own;
  const good = [
    await submittedProject(portal, { convocatoria }),
    await submittedProject(portal, { convocatoria }),
  ];
  const draft = await completeDraft(portal, { convocatoria });
  const projectIds = [good[0].id, own.id, draft.id, 999_999, good[0].id, good[1].id];
  expect(await bodyOf(staff.post(`/api/${path}`).send({ projectIds, ...(await input()) }))).toEqual(
    {
      done: good.map(({ id }) => id),
      refused: [
        { id: own.id, message: expect.stringContaining('Participas') },
        { id: draft.id, message: expect.stringContaining('borrador') },
        { id: 999_999, message: expect.stringContaining('No se ha encontrado') },
      ],
    },
  );
  for (const { owner } of good) expect(await noticesOf(owner, subject)).toHaveLength(1);
  expect(await noticesOf(staff, subject)).toEqual([]);
});

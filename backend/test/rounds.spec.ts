import { describe, expect, it } from '@jest/globals';
import { convocatoriaWithForm } from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import { assignedEvaluation } from './support/evaluations.js';
import { field, formPlus } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, save, submittedProject, type TestProject } from './support/projects.js';
import { newReason, retireReason } from './support/reasons.js';
import {
  answeredSubsanacion,
  noteForNextRound,
  openSubsanacionOf,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();
const NEW_ROUND = { newRound: true };
const nextRound = ({ id }: TestProject, by = portal.coordinador) =>
  by.get(`/api/proyectos/${id}/next-round`);
const waiting = async (project: TestProject) =>
  (await bodyOf(nextRound(project))).items.map(({ target }) => target);
const note = (project: TestProject, ...items: (string | object)[]) =>
  noteForNextRound(portal.coordinador, project, items);

describe('a new round', () => {
  it('asks for just what was rejected or noted, with a term of its own', async () => {
    const project = await submittedProject(portal);
    const request = await answeredSubsanacion(portal, project, ['title', 'field:resumen']);
    await bodyOf(note(project, 'team'));
    await portal.travelTo('2026-03-09T10:00Z');
    await bodyOf(verify(portal.coordinador, request, [true, false], NEW_ROUND));
    expect(await openSubsanacionOf(project)).toMatchObject({
      round: 2,
      deadline: '2026-03-23T23:59:59.999Z',
      before: { title: 'Título corregido' },
      items: [
        { target: 'field:resumen', message: expect.stringMatching(/Corrígelo\.\n.*Revisado\./) },
        { target: 'team' },
      ],
    });
    await expectRefusal(save(project, { title: 'Otra vez' }), 409, 'locked');
    expect(await waiting(project)).toEqual([]);
  });

  it('is not opened with nothing left, nor by an evaluador', async () => {
    const project = await admittedProject(portal);
    const { evaluator } = await assignedEvaluation(portal, project);
    const request = await answeredSubsanacion(portal, project);
    await expectRefusal(verify(evaluator, request, [false], NEW_ROUND), 403, 'forbidden');
    await bodyOf(verify(portal.coordinador, request, [true], NEW_ROUND));
    expect(await openSubsanacionOf(project)).toBeNull();
  });

  it.each([
    ['issued', (project) => requestSubsanacion(portal.coordinador, project)],
    ['admitted', ({ url }) => portal.coordinador.post(`${url}/admit`)],
  ])("is a coordinador's task after a rejection, until it is %s", async (_how, settle) => {
    const project = await submittedProject(portal);
    const request = await answeredSubsanacion(portal, project);
    expect(await tasksOf(portal.coordinador, 'verify_subsanacion', request.id)).toHaveLength(1);
    expect((await bodyOf(verify(portal.coordinador, request, [false]))).waitingItems).toBe(1);
    expect(await tasksOf(portal.coordinador, 'issue_round', project.id)).toHaveLength(1);
    await bodyOf(settle(project));
    expect(await tasksOf(portal.coordinador, 'issue_round', project.id)).toEqual([]);
  });

  it('opens even if the reason of a noted item has been retired since', async () => {
    const project = await submittedProject(portal);
    const request = await answeredSubsanacion(portal, project);
    const reason = await newReason(portal);
    await bodyOf(note(project, { target: 'team', reasonId: reason.id }));
    await retireReason(portal, reason);
    await bodyOf(verify(portal.coordinador, request, [true], NEW_ROUND));
    expect((await openSubsanacionOf(project)).items).toMatchObject([{ target: 'team' }]);
  });

  it.each([true, false])(
    'leaves out a noted field that the answer has hidden (opened at once: %s)',
    async (newRound) => {
      const condition = { fieldId: 'linea', anyOf: ['verde'] };
      const form = formPlus(field('huella', 'long_text', { condition, required: false }));
      const project = await submittedProject(portal, {
        convocatoria: await convocatoriaWithForm(portal, form),
      });
      const choose = (linea: string) =>
        answeredSubsanacion(portal, project, ['field:linea'], { answers: { linea } });
      await bodyOf(verify(portal.coordinador, await choose('verde')));
      const request = await choose('digital');
      await bodyOf(note(project, 'field:huella', 'team'));
      await bodyOf(verify(portal.coordinador, request, [true], { newRound }));
      const { items } = await (newRound ? openSubsanacionOf(project) : bodyOf(nextRound(project)));
      expect(items).toMatchObject([{ target: 'team' }]);
    },
  );
});

describe('a noted item', () => {
  it('needs an open request, and a part that can be corrected', async () => {
    const project = await submittedProject(portal);
    await expectRefusal(note(project, 'team'), 409, 'invalid_state');
    await pendingSubsanacion(portal, project);
    for (const item of ['center', 'document', { target: 'team', reasonId: 999_999 }]) {
      await expectRefusal(note(project, item), 400, 'invalid_input');
    }
    expect(await waiting(project)).toEqual([]);
  });

  it('is never seen by an author, even one who is staff, and unlocks nothing', async () => {
    const owner = await portal.signedIn(['presentador', 'coordinador']);
    const project = await submittedProject(portal, { owner });
    const { url } = await pendingSubsanacion(portal, project);
    const seen = () =>
      Promise.all(
        [url, project.url, `${project.url}/history`, '/api/notices', '/api/dashboard/tasks']
          .concat('/api/subsanation-requests/my-pending', '/api/subsanation-requests')
          .map((path) => bodyOf(owner.get(path))),
      );
    const before = await seen();
    await bodyOf(note(project, 'field:resumen'));
    expect(await seen()).toEqual(before);
    await expectRefusal(nextRound(project, owner), 403, 'own_project');
    await expectRefusal(noteForNextRound(owner, project, ['team']), 403, 'own_project');
    await expectRefusal(save(project, { answers: { resumen: 'Otro' } }), 409, 'locked');

    await bodyOf(portal.coordinador.post(`${url}/cancel`).send({ reason: 'Se repite' }));
    expect(await tasksOf(owner, 'issue_round', project.id)).toEqual([]);
    expect(await tasksOf(portal.coordinador, 'issue_round', project.id)).toHaveLength(1);
  });

  it("keeps a colleague's remark, and what was rejected, when an evaluador asks for something else", async () => {
    const project = await admittedProject(portal);
    const { evaluator } = await assignedEvaluation(portal, project);
    const request = await answeredSubsanacion(portal, project);
    await bodyOf(note(project, { target: 'team', message: 'Falta la tutora.' }));
    await bodyOf(verify(evaluator, request, [false]));
    await bodyOf(requestSubsanacion(evaluator, project, ['team']));
    expect(await waiting(project)).toEqual(['title', 'team']);
  });

  it("outlasts an evaluador's request, unless that asks for the same", async () => {
    const project = await admittedProject(portal);
    const { evaluator } = await assignedEvaluation(portal, project);
    const request = await answeredSubsanacion(portal, project);
    const acta = { target: 'document', title: 'Acta' };
    await bodyOf(noteForNextRound(evaluator, project, ['team', 'field:resumen', acta]));
    await bodyOf(verify(evaluator, request));
    await bodyOf(requestSubsanacion(evaluator, project, ['team', acta]));
    expect(await waiting(project)).toEqual(['field:resumen']);
  });
});

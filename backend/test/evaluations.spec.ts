import { describe, expect, it } from '@jest/globals';
import { assign, assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject, save, submit, submittedProject } from './support/projects.js';
import { reading } from './support/samples.js';
import { answeredSubsanacion, requestSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

describe('assigning', () => {
  it('opens an admitted project and its file to the evaluator', async () => {
    const project = await submittedProject(portal);
    const evaluator = await portal.signedIn('evaluador');
    await expectRefusal(assign(portal.coordinador, project, [evaluator]), 409, 'invalid_state');
    await bodyOf(portal.coordinador.post(`${project.url}/admit`));
    const { id } = await assignedEvaluation(portal, project, evaluator);
    expect(await bodyOf(evaluator.get(project.url))).toMatchObject({
      workingCopy: null,
      submitted: { number: 1 },
    });
    await bodyOf(evaluator.get(project.fileUrl));
    expect(await bodyOf(evaluator.get('/api/dashboard/tasks'))).toMatchObject([
      { kind: 'evaluate', subjectId: id },
    ]);
  });

  it('refuses each conflict, says so beforehand, and seats all or none', async () => {
    const owner = await portal.signedIn(['presentador', 'evaluador']);
    const project = await admittedProject(portal, { owner });
    const colleague = await portal.signedIn('evaluador', portal.centerId);
    const { evaluator: seated } = await assignedEvaluation(portal, project);
    const free = await portal.signedIn('corrector');
    const candidates = await bodyOf(
      portal.coordinador.get(`/api/proyectos/${project.id}/candidates`),
    );
    const candidate = (person) => candidates.find(({ id }) => id === person.id);
    expect([seated, free].map(candidate)).toMatchObject([{ load: 1 }, { load: 0, obstacle: null }]);

    for (const barred of [owner, colleague, seated]) {
      const { message } = await expectRefusal(
        assign(portal.coordinador, project, [free, barred]),
        409,
        'cannot_evaluate',
      );
      expect(message).toContain(candidate(barred).obstacle);
    }
    await expectRefusal(
      assign(portal.coordinador, project, [free, portal.administrador]),
      400,
      'invalid_input',
    );
    expect(await idsOf(free.get('/api/evaluations'))).toEqual([]);
  });

  it('lists the projects with empty seats first', async () => {
    const seated = await admittedProject(portal);
    const waiting = await admittedProject(portal, { convocatoria: seated.convocatoria });
    const { id } = await assignedEvaluation(portal, seated);
    expect(
      (
        await bodyOf(
          portal.coordinador.get(`/api/assignments?convocatoriaId=${seated.convocatoria.id}`),
        )
      ).items,
    ).toMatchObject([
      { project: { id: waiting.id }, required: 2, evaluations: [] },
      { project: { id: seated.id }, evaluations: [{ id }] },
    ]);
  });

  it("does not give away, in the loads, who reads the caller's own project", async () => {
    const owner = await portal.signedIn(['coordinador', 'presentador']);
    const own = await admittedProject(portal, { owner });
    const other = await admittedProject(portal, { convocatoria: own.convocatoria });
    const { evaluator } = await assignedEvaluation(portal, own);
    const loadFor = async (staff) =>
      (await bodyOf(staff.get(`/api/proyectos/${other.id}/candidates`))).find(
        ({ id }) => id === evaluator.id,
      ).load;
    expect([await loadFor(portal.coordinador), await loadFor(owner)]).toEqual([1, 0]);
  });

  it("is closed to a project's owner, who never learns who reads it", async () => {
    const owner = await portal.signedIn(['coordinador', 'presentador']);
    const project = await admittedProject(portal, { owner });
    const { url, evaluator } = await sentEvaluation(portal, project);
    await bodyOf(requestSubsanacion(evaluator, project));

    await expectRefusal(assign(owner, project, [evaluator]), 403, 'own_project');
    await expectRefusal(owner.get(`/api/proyectos/${project.id}/candidates`), 403, 'own_project');
    await expectRefusal(owner.get(url), 404, 'not_found');
    await expectRefusal(owner.post(`${url}/annul`).send({ reason: 'Baja' }), 404, 'not_found');
    for (const list of ['evaluations', 'assignments']) {
      expect(
        (await bodyOf(owner.get(`/api/${list}?convocatoriaId=${project.convocatoria.id}`))).total,
      ).toBe(0);
    }
    expect((await owner.get(`${project.url}/history`)).text).not.toContain(evaluator.username);
    expect((await portal.coordinador.get(`${project.url}/history`)).text).toContain(
      evaluator.username,
    );
  });
});

describe('a reading', () => {
  it('saves as typed, under a version, and is sent only when complete', async () => {
    const { url, evaluator } = await assignedEvaluation(portal, await admittedProject(portal));
    const patch = (version: number, scores: object) =>
      evaluator.patch(url).send({ version, scores });
    const partial = { relevancia: 20.5, diseno: 31, asociacion: 10.25 };
    const saved = await bodyOf(patch(1, partial));
    expect(saved).toMatchObject({ status: 'en_curso', scores: partial, total: 20.5 });
    expect(await bodyOf(patch(1, partial))).toEqual(saved);
    await expectRefusal(patch(1, { diseno: 1 }), 409, 'stale_version');
    await expectRefusal(patch(2, { inventado: 1 }), 400, 'invalid_input');
    const { fields } = await expectRefusal(evaluator.post(`${url}/send`), 422, 'incomplete');
    expect(Object.keys(fields)).toEqual(['score:diseno', 'score:asociacion', 'score:impacto']);
  });

  it('locks when sent, and sending it again changes nothing', async () => {
    const { url, evaluator } = await sentEvaluation(
      portal,
      await admittedProject(portal),
      '26/25/16/17.5',
    );
    const sent = await bodyOf(evaluator.get(url));
    expect(sent).toMatchObject({ status: 'enviada', total: 84.5 });
    await portal.travelTo('2026-03-03T10:00:00Z');
    expect(await bodyOf(evaluator.post(`${url}/send`))).toEqual(sent);
    await expectRefusal(
      evaluator.patch(url).send({ version: 2, scores: { diseno: 1 } }),
      409,
      'invalid_state',
    );
  });

  it('is hidden from the other evaluator, the owner and a visitante', async () => {
    const project = await admittedProject(portal);
    const theirs = await sentEvaluation(portal, project);
    const { id, evaluator } = await assignedEvaluation(portal, project);
    const visitante = await portal.signedIn('visitante');
    expect(await idsOf(evaluator.get('/api/evaluations'))).toEqual([id]);
    expect(
      await idsOf(evaluator.get(`/api/evaluations?q=${theirs.evaluator.username}&sort=evaluator`)),
    ).toEqual([]);
    expect(await idsOf(visitante.get('/api/evaluations'))).toEqual([]);
    for (const person of [evaluator, visitante])
      await expectRefusal(person.get(theirs.url), 404, 'not_found');
    await expectRefusal(evaluator.patch(theirs.url).send({ version: 2 }), 404, 'not_found');
    for (const person of [evaluator, project.owner]) {
      expect(JSON.stringify(await bodyOf(person.get(`${project.url}/history`)))).not.toContain(
        theirs.evaluator.username,
      );
    }
  });

  it('shows staff no scores until it is sent, and takes none from them', async () => {
    const { url, evaluator } = await assignedEvaluation(portal, await admittedProject(portal));
    await bodyOf(
      evaluator
        .patch(url)
        .send({ version: 1, scores: reading('20/20/10/10'), comments: { diseno: 'Flojo' } }),
    );
    const staff = await portal.signedIn(['coordinador', 'evaluador']);
    const { scores, comments, total } = await bodyOf(staff.get(url));
    expect([scores, comments, total]).toEqual([{}, {}, null]);
    await expectRefusal(staff.patch(url).send({ version: 2 }), 403, 'forbidden');
    await expectRefusal(staff.post(`${url}/send`), 403, 'forbidden');
    await bodyOf(evaluator.post(`${url}/send`));
    expect(await bodyOf(staff.get(url))).toMatchObject({
      total: 60,
      comments: { diseno: 'Flojo' },
    });
  });

  it('frees its seat when annulled, and closes the project to its evaluator', async () => {
    const project = await admittedProject(portal);
    const { id, url, evaluator } = await sentEvaluation(portal, project);
    const annul = () => portal.coordinador.post(`${url}/annul`).send({ reason: 'Baja médica' });
    expect(await bodyOf(annul())).toMatchObject({
      status: 'anulada',
      closingReason: 'Baja médica',
    });
    await expectRefusal(annul(), 409, 'invalid_state');
    await expectRefusal(evaluator.get(project.url), 404, 'not_found');
    await bodyOf(assign(portal.coordinador, project, [evaluator]));
    expect(await idsOf(evaluator.get('/api/evaluations'))).toEqual([id + 1]);
  });

  it('follows a corrected project until it is sent, and is then marked outdated', async () => {
    const project = await admittedProject(portal);
    const [sent, unsent] = [
      await sentEvaluation(portal, project),
      await assignedEvaluation(portal, project),
    ];
    await bodyOf(verify(unsent.evaluator, await answeredSubsanacion(portal, project)));
    expect(await bodyOf(sent.evaluator.get(sent.url))).toMatchObject({
      outdated: true,
      projectVersion: { number: 1 },
    });
    expect(await bodyOf(unsent.evaluator.get(unsent.url))).toMatchObject({
      outdated: false,
      projectVersion: { number: 2 },
    });
    await expectRefusal(
      unsent.evaluator.post(`${unsent.url}/send`).send({ version: 1 }),
      409,
      'stale_version',
    );
  });

  it('waits while a newer version awaits admission', async () => {
    const project = await admittedProject(portal);
    const { url, evaluator } = await assignedEvaluation(portal, project);
    await bodyOf(save(project, { title: 'Otra versión' }));
    await bodyOf(submit(project));
    await expectRefusal(evaluator.post(`${url}/send`), 409, 'project_not_admitted');
  });
});

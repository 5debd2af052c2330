import { describe, expect, it } from '@jest/globals';
import { convocatoriaWithForm, closeConvocatoria } from './support/convocatorias.js';
import { assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { formWith, member } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  emptyDraft,
  save,
  submit,
  submittedProject,
} from './support/projects.js';
import { budgetLine, FORM } from './support/samples.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

it('lists each version with what it changed, and opens an earlier one as it was', async () => {
  const project = await submittedProject(portal);
  const { submitted } = await bodyOf(project.owner.get(project.url));
  await bodyOf(save(project, { title: 'Mejorado', budget: [budgetLine(700_000)] }));
  await bodyOf(submit(project));
  const versions = `${project.url}/versions`;
  expect(await bodyOf(portal.coordinador.get(versions))).toMatchObject([
    {
      number: 2,
      inForce: true,
      requestedAmount: 700_000,
      changed: ['Título', 'Presupuesto: Material'],
    },
    { number: 1, inForce: false, requestedAmount: 500_000, changed: [] },
  ]);
  expect(await bodyOf(portal.coordinador.get(`${versions}/1`))).toEqual(submitted);
  await expectRefusal(project.owner.get(`${versions}/3`), 404, 'not_found');
  const stranger = await portal.signedIn('presentador');
  for (const url of [versions, `${versions}/1`])
    await expectRefusal(stranger.get(url), 404, 'not_found');
});

describe('discarding changes', () => {
  const discard = ({ owner, url }) => owner.post(`${url}/discard-changes`);

  it('puts back the version in force, unknown to staff, and makes older windows stale', async () => {
    const project = await submittedProject(portal);
    const { version } = await bodyOf(
      save(project, {
        title: '',
        answers: { memoria: null, linea: 'verde' },
        team: [member('a@b.es')],
        budget: [],
      }),
    );
    await expectRefusal(discard({ ...project, owner: portal.coordinador }), 403, 'forbidden');
    const { workingCopy, submitted } = await bodyOf(discard(project));
    expect([workingCopy.hasUnsentChanges, workingCopy.content]).toEqual([false, submitted.content]);
    await expectRefusal(
      project.owner.patch(project.url).send({ version, title: 'a' }),
      409,
      'stale_version',
    );
    expect((await portal.coordinador.get(`${project.url}/history`)).text).not.toContain(
      'descartados',
    );
  });

  it('never empties a draft', async () => {
    await expectRefusal(discard(await completeDraft(portal)), 409, 'invalid_state');
  });

  it('during a subsanación touches only what it asks for', async () => {
    const project = await submittedProject(portal);
    await bodyOf(save(project, { answers: { resumen: 'Sin enviar' } }));
    const { url } = await pendingSubsanacion(portal, project);
    await bodyOf(save(project, { title: 'A medias' }));
    await bodyOf(discard(project));
    await bodyOf(portal.coordinador.post(`${url}/cancel`).send({ reason: 'Error' }));
    expect((await bodyOf(project.owner.get(project.url))).workingCopy.content).toMatchObject({
      title: 'Huerto solar',
      answers: { resumen: 'Sin enviar' },
    });
  });
});

describe('withdrawing', () => {
  const withdraw = ({ owner, url }) => owner.post(`${url}/withdraw`).send({ reason: 'Sin socios' });

  it('works after the close, cancels what is open, and leaves the ranking', async () => {
    const project = await admittedProject(portal);
    const open = [
      await assignedEvaluation(portal, project),
      await sentEvaluation(portal, project),
      await pendingSubsanacion(portal, project),
    ];
    await closeConvocatoria(portal, project.convocatoria);
    expect(await bodyOf(withdraw(project))).toMatchObject({
      status: 'retirado',
      registryNumber: 1,
      openSubsanacion: null,
    });
    const statuses = open.map(
      async ({ url }) => (await bodyOf(portal.coordinador.get(url))).status,
    );
    expect(await Promise.all(statuses)).toEqual(['anulada', 'enviada', 'cancelada']);
    expect(
      await bodyOf(portal.coordinador.get(`${project.convocatoria.url}/ranking`)),
    ).toMatchObject({
      items: [],
      unsettled: [],
    });
    expect(await noticesOf(project.owner, 'Solicitud retirada')).toHaveLength(1);
  });

  it('is for the owner of a submitted project, and for good', async () => {
    const project = await completeDraft(portal);
    await expectRefusal(withdraw(project), 409, 'invalid_state');
    await bodyOf(submit(project));
    await expectRefusal(withdraw({ ...project, owner: portal.administrador }), 403, 'forbidden');
    await bodyOf(withdraw(project));
    for (const send of [
      () => withdraw(project),
      () => submit(project),
      () => save(project, { title: 'a' }),
      () => portal.coordinador.post(`${project.url}/admit`),
    ]) {
      await expectRefusal(send(), 409, 'invalid_state');
    }
  });
});

describe('a new project', () => {
  const copy = (by, { id }, { typeId }) =>
    by.post('/api/proyectos').send({ projectTypeId: typeId, copyFromId: id });

  it("can be preceded by an offer of the user's draft in that call, which reads as unsent", async () => {
    const draft = await completeDraft(portal);
    await Promise.all([
      emptyDraft(portal, { convocatoria: draft.convocatoria }),
      emptyDraft(portal, { owner: draft.owner }),
    ]);
    const { items } = await bodyOf(
      draft.owner.get(
        `/api/proyectos?own=true&status=borrador&convocatoriaId=${draft.convocatoria.id}`,
      ),
    );
    expect(items).toMatchObject([
      { id: draft.id, status: 'borrador', registryNumber: null, submittedAt: null },
    ]);
  });

  it("starts from last year's version in force, with no files, and says what has no place", async () => {
    const source = await submittedProject(portal, { changes: { team: [member('a@b.es')] } });
    await bodyOf(save(source, { title: 'Sin enviar' }));
    const convocatoria = await convocatoriaWithForm(
      portal,
      formWith(...FORM.sections[0].fields.slice(1)),
    );
    expect(await bodyOf(copy(source.owner, source, convocatoria))).toMatchObject({
      ...{ status: 'borrador', title: 'Huerto solar', problems: [{ target: 'field:memoria' }] },
      workingCopy: {
        content: {
          answers: { alumnado: 25 },
          team: [{ email: 'a@b.es' }],
          total: 500_000,
          files: [],
        },
        formChanges: [{ kind: 'removed', formerText: 'Un resumen.' }],
      },
    });
  });

  it("starts from nobody else's project", async () => {
    const draft = await completeDraft(portal);
    await expectRefusal(
      copy(await portal.signedIn('presentador'), draft, draft.convocatoria),
      404,
      'not_found',
    );
    await expectRefusal(copy(portal.coordinador, draft, draft.convocatoria), 403, 'forbidden');
  });
});

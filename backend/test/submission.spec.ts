import { describe, expect, it } from '@jest/globals';
import { publishedConvocatoria } from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  emptyDraft,
  save,
  submit,
  submittedProject,
} from './support/projects.js';
import { budgetLine } from './support/samples.js';
import {
  answeredSubsanacion,
  pendingSubsanacion,
  requestSubsanacion,
  verify,
} from './support/subsanaciones.js';

const portal = usePortal();

describe('submitting', () => {
  it('freezes the content with its file, under the first registry number', async () => {
    const draft = await completeDraft(portal);
    expect(await bodyOf(submit(draft, { version: 2 }))).toMatchObject({
      ...{ status: 'presentado', registryNumber: 1, requestedAmount: 500_000 },
      submittedAt: '2026-03-02T10:00:00.000Z',
      submitted: { number: 1, content: { files: [{ id: draft.fileId, name: 'memoria.pdf' }] } },
      workingCopy: { hasUnsentChanges: false },
    });
  });

  it('that fails validation names each part at fault, and takes no number', async () => {
    const draft = await completeDraft(portal, {
      changes: { title: '', budget: [budgetLine(1000), budgetLine(1000, 'viajes')] },
    });
    const { fields } = await expectRefusal(submit(draft), 422, 'incomplete');
    expect(Object.keys(fields).sort()).toEqual(['budget:viajes', 'title']);
    const next = await completeDraft(portal, { convocatoria: draft.convocatoria });
    expect((await bodyOf(submit(next))).registryNumber).toBe(1);
  });

  it('refuses a version other than the one reviewed', async () => {
    await expectRefusal(submit(await completeDraft(portal), { version: 1 }), 409, 'stale_version');
  });

  it('twenty times at once gives one version and one number', async () => {
    const draft = await completeDraft(portal);
    const replies = await Promise.all(Array.from({ length: 20 }, () => bodyOf(submit(draft))));
    expect(
      replies.map(({ registryNumber, submitted }) => [registryNumber, submitted.number]),
    ).toEqual(Array(20).fill([1, 1]));
    const history = await bodyOf(draft.owner.get(`${draft.url}/history`));
    expect(
      history.filter(({ description }) => description === 'Solicitud presentada'),
    ).toHaveLength(1);
    expect(
      (await bodyOf(submit(await completeDraft(portal, { convocatoria: draft.convocatoria }))))
        .registryNumber,
    ).toBe(2);
  });

  it('more projects at once than there are connections leaves no gap or repeat', async () => {
    const options = {
      convocatoria: await publishedConvocatoria(portal),
      owner: await portal.signedIn('presentador'),
    };
    const drafts = await Promise.all(
      Array.from({ length: 30 }, (_, n) => (n % 6 ? completeDraft : emptyDraft)(portal, options)),
    );
    const replies = await Promise.all(drafts.map((draft) => submit(draft)));
    expect(replies.filter(({ status }) => status === 422)).toHaveLength(5);
    const numbers = replies.flatMap(({ body }) => body.registryNumber ?? []).sort((a, b) => a - b);
    expect(numbers).toEqual(Array.from({ length: 25 }, (_, n) => n + 1));
  });

  it.each([
    ['2026-03-15', '2026-03-15T23:59:30Z', '2026-03-16T00:00:01Z'],
    // The clocks go forward on this day.
    ['2026-03-29', '2026-03-29T23:59:30+01:00', '2026-03-30T00:00:01+01:00'],
  ])(
    'on %s is in at 23:59:30 and refused at 00:00:01, with the draft kept',
    async (closesOn, inTime, tooLate) => {
      const convocatoria = await publishedConvocatoria(portal, { closesOn });
      const [early, late] = [
        await completeDraft(portal, { convocatoria }),
        await completeDraft(portal, { convocatoria }),
      ];
      await portal.travelTo(inTime);
      await bodyOf(submit(early));

      await portal.travelTo(tooLate);
      await expectRefusal(submit(late), 409, 'call_not_open');
      expect(await bodyOf(late.owner.get(late.url))).toMatchObject({
        status: 'borrador',
        title: 'Huerto solar',
        problems: [],
      });
      // A retry of what came in time is still a success, but nothing new is taken.
      expect((await bodyOf(submit(early))).registryNumber).toBe(1);
      await expectRefusal(save(early, { title: 'Tarde' }), 409, 'call_not_open');
    },
  );

  it('a newer version keeps the number, and needs admitting again', async () => {
    const project = await admittedProject(portal);
    expect((await bodyOf(submit(project))).status).toBe('admitido');
    await bodyOf(save(project, { title: 'Mejorado', budget: [budgetLine(700_000)] }));
    await bodyOf(submit(project));
    expect(await bodyOf(portal.coordinador.get(project.url))).toMatchObject({
      ...{ status: 'presentado', registryNumber: 1, title: 'Mejorado', requestedAmount: 700_000 },
      submitted: { number: 2 },
    });
  });
});

describe('admission', () => {
  it('takes a submitted project, once', async () => {
    const project = await completeDraft(portal);
    const admit = () => portal.coordinador.post(`${project.url}/admit`);
    await expectRefusal(admit(), 409, 'invalid_state');
    await bodyOf(submit(project));
    expect((await bodyOf(admit())).status).toBe('admitido');
    await expectRefusal(admit(), 409, 'invalid_state');
  });

  it.each(['coordinador', 'administrador'] as const)(
    'and review are closed to a %s on their own project',
    async (role) => {
      const owner = await portal.signedIn([role, 'presentador']);
      const project = await submittedProject(portal, { owner });
      const { message } = await expectRefusal(
        owner.post(`${project.url}/admit`).set('X-Active-Role', role),
        403,
        'own_project',
      );
      expect((await bodyOf(owner.get(project.url))).actions.admit).toEqual({
        allowed: false,
        reason: message,
      });
      await expectRefusal(requestSubsanacion(owner, project), 403, 'own_project');

      const answered = await answeredSubsanacion(portal, project);
      await expectRefusal(verify(owner, answered), 403, 'own_project');
      await bodyOf(verify(portal.coordinador, answered));
      const pending = await pendingSubsanacion(portal, project);
      await expectRefusal(
        owner.post(`${pending.url}/cancel`).send({ reason: 'Porque sí' }),
        403,
        'own_project',
      );
    },
  );
});

import { expect, it } from '@jest/globals';
import { convocatoriaInput, publishedConvocatoria } from './support/convocatorias.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { newCenter, transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, submittedProject } from './support/projects.js';
import { newReason } from './support/reasons.js';

const portal = usePortal();

it("counts a presentador's submitted projects in the call, until one is withdrawn", async () => {
  const convocatoria = await publishedConvocatoria(portal, { maxPerPresentador: 1 });
  const { owner } = await submittedProject(portal);
  const second = await completeDraft(portal, { convocatoria, owner });
  const first = await submittedProject(portal, { convocatoria, owner });
  const { message } = await expectRefusal(submit(second), 409, 'limit_reached');
  expect(message).toContain('1 proyecto por persona');
  expect(await bodyOf(owner.get(second.url))).toMatchObject({
    status: 'borrador',
    actions: { submit: { allowed: false, reason: message } },
  });
  expect(await bodyOf(owner.get(`${second.url}/versions`))).toEqual([]);

  await bodyOf(owner.post(`${first.url}/withdraw`));
  expect((await bodyOf(submit(second))).registryNumber).toBe(2);
});

it("counts a centre's projects whoever owns them, also when a newer version changes centre", async () => {
  const convocatoria = await publishedConvocatoria(portal, { maxPerCenter: 1 });
  await submittedProject(portal, { convocatoria });
  const second = await completeDraft(portal, { convocatoria });
  expect((await expectRefusal(submit(second), 409, 'limit_reached')).message).toContain(
    'por centro',
  );
  await bodyOf(save(second, { centerId: await newCenter(portal) }));
  await bodyOf(submit(second));
  await bodyOf(save(second, { centerId: portal.centerId }));
  await expectRefusal(submit(second), 409, 'limit_reached');
});

it.each(['maxPerPresentador', 'maxPerCenter'])(
  'gives the last place under %s to one of several at once',
  async (limit) => {
    const { convocatoria, owner } = await submittedProject(portal, {
      convocatoria: await publishedConvocatoria(portal, { [limit]: 2 }),
    });
    const options = limit === 'maxPerCenter' ? { convocatoria } : { convocatoria, owner };
    const drafts = await Promise.all(
      Array.from({ length: 4 }, () => completeDraft(portal, options)),
    );
    const replies = await Promise.all(drafts.map((draft) => submit(draft)));
    expect(replies.map(({ body }) => body.code ?? body.registryNumber).sort()).toEqual([
      2,
      ...Array(3).fill('limit_reached'),
    ]);
  },
);

it('takes a newer version of a project that had its place before the limits were set', async () => {
  const project = await submittedProject(portal);
  await submittedProject(portal, project);
  await bodyOf(
    portal.administrador
      .put(project.convocatoria.url)
      .send(convocatoriaInput({ maxPerPresentador: 1, maxPerCenter: 1 })),
  );
  expect((await bodyOf(save(project, { title: 'Mejorado' }))).actions.submit.allowed).toBe(true);
  expect((await bodyOf(submit(project))).submitted.number).toBe(2);
});

it('holds when a submitted project is transferred, but not for a draft', async () => {
  const convocatoria = await publishedConvocatoria(portal, { maxPerPresentador: 1 });
  const [{ owner }, other] = [
    await submittedProject(portal, { convocatoria }),
    await submittedProject(portal, { convocatoria }),
  ];
  await expectRefusal(transfer(portal.coordinador, other, owner), 409, 'limit_reached');
  await bodyOf(transfer(portal.coordinador, await completeDraft(portal, { convocatoria }), owner));
});

it('holds on readmitting a project whose place another has taken', async () => {
  const convocatoria = await publishedConvocatoria(portal, { maxPerPresentador: 1 });
  const first = await submittedProject(portal, { convocatoria });
  const reasonIds = [(await newReason(portal, 'exclusion')).id];
  await bodyOf(portal.coordinador.post(`${first.url}/exclude`).send({ reasonIds }));
  const second = await submittedProject(portal, { convocatoria, owner: first.owner });
  const readmit = () => portal.coordinador.post(`${first.url}/readmit`).send({ reason: 'Error' });
  await expectRefusal(readmit(), 409, 'limit_reached');
  await bodyOf(second.owner.post(`${second.url}/withdraw`));
  expect((await bodyOf(readmit())).status).toBe('admitido');
});

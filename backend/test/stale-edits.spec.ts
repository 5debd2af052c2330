import { describe, expect, it } from '@jest/globals';
import {
  convocatoriaInput,
  draftConvocatoria,
  projectTypeInput,
  publishedConvocatoria,
  reviseForm,
} from './support/convocatorias.js';
import { field, formPlus } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, submittedProject } from './support/projects.js';
import { RUBRIC } from './support/samples.js';

const portal = usePortal();

const stampAt = async (by: Person, url: string) => (await bodyOf(by.get(url))).stamp;
const expectStale = (reply) => expectRefusal(reply, 409, 'stale_version');
const REASON = { reason: 'Un motivo' };

describe('a call', () => {
  it('takes one of two edits made on the same reading', async () => {
    const { administrador: admin } = portal;
    const { url } = await draftConvocatoria(portal);
    const seen = await stampAt(admin, url);
    const replies = await Promise.all(
      [{ credit: 1 }, { title: 'Otro' }].map((changes) =>
        admin.put(url).query({ seen }).send(convocatoriaInput(changes)),
      ),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('is not published or deleted once its form has changed unseen', async () => {
    const { administrador: admin } = portal;
    const convocatoria = await draftConvocatoria(portal);
    const seen = await stampAt(admin, convocatoria.url);
    await reviseForm(portal, convocatoria, { maxAmount: 100 });
    await expectStale(admin.post(`${convocatoria.url}/publish`).query({ seen }));
    await expectStale(admin.delete(convocatoria.url).query({ seen }));
    await bodyOf(
      admin
        .post(`${convocatoria.url}/publish`)
        .query({ seen: await stampAt(admin, convocatoria.url) }),
    );
  });

  it.each([
    ['close', REASON],
    ['annul', REASON],
    ['extend', { ...REASON, closesOn: '2026-03-25' }],
    ['late-applicants', { ...REASON, day: '2026-03-26', time: '10:00' }],
  ])('refuses %s after an extension that was not seen', async (command, body) => {
    const { administrador: admin } = portal;
    const { url } = await publishedConvocatoria(portal);
    const { id: userId } = await portal.signedIn('presentador');
    const send = (seen: string) =>
      admin
        .post(`${url}/${command}`)
        .query({ seen })
        .send({ ...body, userId });
    const seen = await stampAt(admin, url);
    await bodyOf(admin.post(`${url}/extend`).send({ ...REASON, closesOn: '2026-03-20' }));
    await expectStale(send(seen));
    await bodyOf(send(await stampAt(admin, url)));
  });
});

it('does not let an old form delete a newer question, or its project type', async () => {
  const { administrador: admin } = portal;
  const convocatoria = await draftConvocatoria(portal);
  const [{ stamp: seen }] = (await bodyOf(admin.get(convocatoria.url))).projectTypes;
  const { stamp } = await reviseForm(portal, convocatoria, formPlus(field('nueva', 'short_text')));
  await expectStale(admin.put(convocatoria.typeUrl).query({ seen }).send(projectTypeInput()));
  await expectStale(admin.delete(convocatoria.typeUrl).query({ seen }));
  await bodyOf(admin.delete(convocatoria.typeUrl).query({ seen: stamp }));
});

describe.each([
  ['rubrics', 'rubrics', { ...RUBRIC, name: 'Otra' }],
  ['educational-centers', 'educational-centers/search', { code: '99000002', name: 'IES Uno' }],
  ['professional-families', 'professional-families/all', { code: 'XYZ', name: 'Una' }],
  ['reasons', 'reasons/all', { kind: 'exclusion', code: 'E99', title: 'Uno', text: 'Texto.' }],
  ['calendars', 'calendars/all', { name: 'Una isla' }],
])('%s', (path, list, input) => {
  it('refuses an edit or a removal from an old list', async () => {
    const { administrador: admin } = portal;
    const { id } = await bodyOf(admin.post(`/api/${path}`).send(input));
    const url = `/api/${path}/${id}`;
    const stampNow = async () => {
      const reply = await bodyOf(admin.get(`/api/${list}`));
      return (reply.items ?? reply).find((row) => row.id === id).stamp;
    };
    const seen = await stampNow();
    await bodyOf(
      admin
        .put(url)
        .query({ seen })
        .send({ ...input, name: 'Cambiado', title: 'Cambiado' }),
    );
    await expectStale(admin.put(url).query({ seen }).send(input));
    await expectStale(admin.delete(url).query({ seen }));
    await bodyOf(admin.delete(url).query({ seen: await stampNow() }));
  });
});

it('guards a holiday, and a calendar that has gained one', async () => {
  const { administrador: admin } = portal;
  const { id } = await bodyOf(admin.post('/api/calendars').send({ name: 'Un municipio' }));
  const calendar = async () =>
    (await bodyOf(admin.get('/api/calendars/all'))).find((row) => row.id === id);
  const empty = await calendar();
  const holiday = { day: '2026-05-04', name: 'Fiesta' };
  await bodyOf(admin.post(`/api/calendars/${id}/holidays`).send(holiday));
  await expectStale(admin.delete(`/api/calendars/${id}`).query({ seen: empty.stamp }));

  const [{ id: holidayId, stamp: seen }] = (await calendar()).holidays;
  const url = `/api/holidays/${holidayId}`;
  await bodyOf(
    admin
      .put(url)
      .query({ seen })
      .send({ ...holiday, day: '2026-05-05' }),
  );
  await expectStale(admin.put(url).query({ seen }).send(holiday));
  await expectStale(admin.delete(url).query({ seen }));
});

describe('a project', () => {
  const reasonIds = async () => [
    (await bodyOf(portal.coordinador.get('/api/reasons?kind=exclusion')))[0].id,
  ];

  it.each(['admit', 'exclude'])(
    'is left out of a bulk %s if a new version has arrived',
    async (command) => {
      const convocatoria = await publishedConvocatoria(portal);
      const [same, changed] = [
        await submittedProject(portal, { convocatoria }),
        await submittedProject(portal, { convocatoria }),
      ];
      const { items } = await bodyOf(
        portal.coordinador.get(`/api/proyectos?convocatoriaId=${convocatoria.id}`),
      );
      await bodyOf(save(changed, { title: 'Sin leer' }));
      await bodyOf(submit(changed));

      const result = await bodyOf(
        portal.coordinador.post(`/api/proyectos/bulk/${command}`).send({
          projectIds: [same.id, changed.id],
          seen: Object.fromEntries(items.map(({ id, stamp }) => [id, stamp])),
          reasonIds: await reasonIds(),
        }),
      );
      expect(result).toEqual({
        done: [same.id],
        refused: [{ id: changed.id, message: expect.stringContaining('ha cambiado') }],
      });
    },
  );

  it('is not excluded or withdrawn in a version that was not seen, or readmitted from another exclusion', async () => {
    const { coordinador } = portal;
    const project = await submittedProject(portal);
    const { url, owner } = project;
    const seen = await stampAt(coordinador, url);
    await bodyOf(save(project, { title: 'Sin leer' }));
    await bodyOf(submit(project));
    const exclusion = { reasonIds: await reasonIds() };
    await expectStale(coordinador.post(`${url}/exclude`).query({ seen }).send(exclusion));
    await expectStale(owner.post(`${url}/withdraw`).query({ seen }).send({}));

    const { stamp } = await bodyOf(coordinador.post(`${url}/exclude`).send(exclusion));
    await bodyOf(coordinador.post(`${url}/readmit`).query({ seen: stamp }).send(REASON));
    await bodyOf(
      coordinador.post(`${url}/exclude`).send({ ...exclusion, comment: 'Algo más grave' }),
    );
    await expectStale(coordinador.post(`${url}/readmit`).query({ seen: stamp }).send(REASON));
  });

  it('is not deleted, nor its changes discarded, once more has been written', async () => {
    const [draft, sent] = [await completeDraft(portal), await submittedProject(portal)];
    const commands = [
      [draft, (seen: string) => draft.owner.delete(draft.url).query({ seen })],
      [sent, (seen: string) => sent.owner.post(`${sent.url}/discard-changes`).query({ seen })],
    ] as const;
    for (const [project, command] of commands) {
      const before = await bodyOf(project.owner.get(project.url));
      const after = await bodyOf(save(project, { title: 'Escrito después' }));
      await expectStale(command(before.workingCopy.stamp));
      await bodyOf(command(after.workingCopy.stamp));
    }
  });
});

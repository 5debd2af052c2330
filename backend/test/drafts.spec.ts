import { describe, expect, it } from '@jest/globals';
import { publishedConvocatoria } from './support/convocatorias.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import {
  completeDraft,
  emptyDraft,
  save,
  submit,
  submittedProject,
  upload,
} from './support/projects.js';
import { budgetLine } from './support/samples.js';

const portal = usePortal();

describe('a draft', () => {
  it("starts with its owner's centre, and says what it lacks", async () => {
    const { owner, url, id } = await emptyDraft(portal, {
      owner: await portal.signedIn('presentador', portal.centerId),
    });
    const draft = await bodyOf(owner.get(url));
    expect(draft).toMatchObject({
      status: 'borrador',
      registryNumber: null,
      version: 1,
      progress: 14,
    });
    expect(draft.problems.map(({ target }) => target)).toEqual([
      'title',
      'families',
      'field:resumen',
      'field:alumnado',
      'field:memoria',
      'budget',
    ]);
    expect(await bodyOf(owner.get('/api/dashboard/tasks'))).toMatchObject([
      { kind: 'finish_draft', subjectId: id, deadline: { daysLeft: 13 } },
    ]);
  });

  it('keeps what is too long or half typed, and reports it', async () => {
    const answers = { resumen: '😀'.repeat(101), alumnado: 'veinti' };
    const saved = await bodyOf(
      save(await completeDraft(portal), { answers, budget: [budgetLine(null)] }),
    );
    expect(saved.workingCopy.content.answers).toMatchObject(answers);
    expect(saved.problems.map(({ target }) => target)).toEqual([
      'field:resumen',
      'field:alumnado',
      'budget:material',
      'budget',
    ]);
  });

  it('refuses a centre, a family or a file that is not there for it', async () => {
    const [draft, other] = [await emptyDraft(portal), await completeDraft(portal)];
    for (const changes of [
      { centerId: 999 },
      { familyIds: [999] },
      { answers: { memoria: other.fileId } },
    ]) {
      await expectRefusal(save(draft, changes), 400, 'invalid_input');
    }
    expect((await bodyOf(draft.owner.get(draft.url))).version).toBe(1);
  });

  it('can be deleted by its owner, until it is submitted', async () => {
    const [draft, sent] = [await completeDraft(portal), await submittedProject(portal)];
    await expectRefusal(portal.administrador.delete(draft.url), 403, 'forbidden');
    await expectRefusal(sent.owner.delete(sent.url), 409, 'invalid_state');
    await bodyOf(draft.owner.delete(draft.url));
    await expectRefusal(draft.owner.get(draft.url), 404, 'not_found');
  });
});

describe('a save', () => {
  it('gets 409 when stale, but not when retried', async () => {
    const { owner, url } = await emptyDraft(portal);
    const send = (title: string) => owner.patch(url).send({ version: 1, title });
    const first = await bodyOf(send('Primero'));
    expect(await bodyOf(send('Primero'))).toEqual(first);
    await expectRefusal(send('Desde otra ventana'), 409, 'stale_version');
    expect(await bodyOf(owner.get(url))).toMatchObject({ version: 2, title: 'Primero' });
  });

  it('refused because the session ended keeps every character once its author signs in', async () => {
    const { owner, url } = await emptyDraft(portal);
    const changes = { version: 1, answers: { resumen: ' Línea 😀\n'.repeat(500) } };
    portal.clock.set(new Date('2026-03-10T10:00:00Z'));
    await expectRefusal(owner.patch(url).send(changes), 401, 'unauthenticated');
    const saved = await bodyOf((await portal.signIn(owner.username)).patch(url).send(changes));
    expect(saved.workingCopy.content.answers).toEqual(changes.answers);
  });

  it('has one winner among several at once', async () => {
    const { owner, url } = await emptyDraft(portal);
    const replies = await Promise.all(
      [...'abcde'].map((title) => owner.patch(url).send({ version: 1, title })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
    expect((await bodyOf(owner.get(url))).title).toBe(replies.find(({ ok }) => ok).body.title);
  });

  it('cannot set what only the procedure sets', async () => {
    const draft = await emptyDraft(portal);
    const saved = await bodyOf(save(draft, { status: 'admitido', registryNumber: 1, ownerId: 1 }));
    expect(saved).toMatchObject({
      status: 'borrador',
      registryNumber: null,
      owner: { id: draft.owner.id },
    });
  });
});

describe('a project', () => {
  it.each(['presentador', 'evaluador', 'corrector', 'visitante'] as const)(
    'does not exist for another %s',
    async (role) => {
      const { url, fileUrl } = await submittedProject(portal);
      const stranger = await portal.signedIn(role);
      const absent = (await stranger.get('/api/proyectos/999999')).body;
      for (const path of [url, fileUrl, `${url}/history`]) {
        expect(await expectRefusal(stranger.get(path), 404, 'not_found')).toEqual(absent);
      }
      expect(await bodyOf(stranger.get('/api/proyectos?q=huerto'))).toEqual({
        items: [],
        total: 0,
      });
    },
  );

  it('takes no command from another presentador, nor lends its file to theirs', async () => {
    const project = await completeDraft(portal);
    const { owner, url } = await emptyDraft(portal);
    for (const send of [
      () => owner.patch(project.url).send({ version: 2, title: 'Mío' }),
      () => owner.delete(project.url),
      () => submit({ ...project, owner }),
      () => upload({ ...project, owner }),
      () => owner.get(`${url}/files/${project.fileId}`),
    ]) {
      await expectRefusal(send(), 404, 'not_found');
    }
  });

  it('shows staff no more of a draft than its title, owner and progress', async () => {
    const draft = await completeDraft(portal);
    for (const staff of [portal.administrador, portal.coordinador]) {
      expect(await bodyOf(staff.get(draft.url))).toMatchObject({
        ...{ title: 'Huerto solar', progress: 100, problems: [] },
        ...{
          workingCopy: null,
          submitted: null,
          version: null,
          center: null,
          requestedAmount: null,
        },
      });
      expect((await staff.get(`${draft.url}/history`)).text).not.toContain('memoria.pdf');
      await expectRefusal(staff.get(draft.fileUrl), 404, 'not_found');
      await expectRefusal(
        staff.patch(draft.url).send({ version: 2, title: 'a' }),
        403,
        'forbidden',
      );
      await expectRefusal(staff.post(`${draft.url}/submit`), 403, 'forbidden');
    }
  });

  it('shows staff the version in force, and nothing edited since', async () => {
    const project = await submittedProject(portal);
    const before = await bodyOf(portal.coordinador.get(project.url));
    const { id } = await bodyOf(upload(project, 'nueva.pdf'));
    const saved = await bodyOf(save(project, { title: 'Secreto', answers: { memoria: id } }));
    expect(saved.workingCopy.hasUnsentChanges).toBe(true);
    expect(await bodyOf(portal.coordinador.get(project.url))).toEqual(before);
    expect(await idsOf(portal.coordinador.get('/api/proyectos?q=secreto'))).toEqual([]);
    await expectRefusal(portal.coordinador.get(`${project.url}/files/${id}`), 404, 'not_found');
    await bodyOf(portal.coordinador.get(project.fileUrl));
  });

  it('is found by words, status and call, in the order asked for', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    const sent = await submittedProject(portal, {
      convocatoria,
      changes: { title: 'Energía al 100%' },
    });
    const draft = await completeDraft(portal, { convocatoria, changes: { title: 'Álgebra' } });
    const find = (query: object) =>
      idsOf(
        portal.coordinador
          .get('/api/proyectos')
          .query({ convocatoriaId: convocatoria.id, ...query }),
      );
    expect(await find({ q: 'ENERGIA alisios' })).toEqual([sent.id]);
    expect(await find({ q: '%' })).toEqual([sent.id]);
    expect(await find({ status: 'borrador' })).toEqual([draft.id]);
    expect(await find({ sort: 'title' })).toEqual([draft.id, sent.id]);
    expect(await find({ own: true })).toEqual([]);
  });
});

it('refuses to grow a project past its limit, and keeps what it had', async () => {
  const draft = await emptyDraft(portal);
  await bodyOf(save(draft, { answers: { resumen: 'a'.repeat(600_000) } }));
  const refusal = await expectRefusal(
    save(draft, { answers: { otra: 'b'.repeat(600_000) } }),
    400,
    'invalid_input',
  );
  expect(refusal.message).toContain('1.000.000 caracteres');
  expect(
    Object.keys((await bodyOf(draft.owner.get(draft.url))).workingCopy.content.answers),
  ).toEqual(['resumen']);
});

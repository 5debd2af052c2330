import { describe, expect, it } from '@jest/globals';
import { checkAccounts } from '#backup/check-accounts';
import { saveProfile, updateUser } from './support/accounts.js';
import { assignedEvaluation } from './support/evaluations.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { addCoauthor, coauthorOf, transfer } from './support/people.js';
import { PASSWORD, usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  emptyDraft,
  save,
  submit,
  submittedProject,
} from './support/projects.js';
import { accept, expense, resolvedProjects, saveReport } from './support/resolution.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const leave = (person: Person) => person.delete('/api/users/profile');
const preview = (person: Person) => bodyOf(person.get('/api/users/profile/deletion'));
const ownerOf = async ({ url }: { url: string }) =>
  (await bodyOf(portal.coordinador.get(url))).owner.id;

describe('an owner who leaves', () => {
  it('passes a shared draft to a co-author who can carry on, as the dialog said', async () => {
    const shared = await completeDraft(portal);
    const { owner } = shared;
    const [absent, heir, third] = [
      await coauthorOf(portal, shared),
      await coauthorOf(portal, shared),
      await coauthorOf(portal, shared),
    ];
    await bodyOf(updateUser(portal.coordinador, absent, { isActive: false }));
    const [own, sent] = [
      await emptyDraft(portal, { owner }),
      await submittedProject(portal, { owner }),
    ];
    const colleague = await coauthorOf(portal, sent);
    const { stamp, ...told } = await preview(owner);
    expect(told).toMatchObject({
      drafts: [
        { id: shared.id, heir: { id: heir.id } },
        { id: own.id, heir: null },
      ],
      underWay: [{ id: sent.id }],
    });

    await bodyOf(leave(owner).query({ seen: stamp }));
    for (const person of [heir, third])
      expect(await noticesOf(person, 'Cambio de responsable')).toHaveLength(1);
    expect(await noticesOf(colleague, 'Proyecto sin responsable')).toHaveLength(1);
    await bodyOf(submit({ ...shared, owner: heir }));
    await expectRefusal(portal.coordinador.get(own.url), 404, 'not_found');
  });

  it('leaves no unsent word, file or file name, and all that was submitted', async () => {
    const sent = await submittedProject(portal);
    const draft = await emptyDraft(portal, { owner: sent.owner });
    await bodyOf(
      save(sent, {
        title: 'Confidencia sin presentar',
        answers: {
          resumen: 'Confidencia escrita en una respuesta larga, que el historial guardaría.',
        },
      }),
    );
    for (const { url } of [sent, draft])
      await bodyOf(
        sent.owner
          .post(`${url}/files`)
          .attach('file', Buffer.from('%PDF-1.4 x'), 'Confidencia.pdf'),
      );
    await bodyOf(leave(sent.owner));
    expect(await portal.dump()).not.toContain('Confidencia');
    await bodyOf(portal.coordinador.get(sent.fileUrl));

    const heir = await portal.signedIn('presentador');
    await bodyOf(transfer(portal.coordinador, sent, heir));
    expect((await bodyOf(heir.get(sent.url))).workingCopy.content.title).toBe('Huerto solar');
  });

  it('leaves no draft that names a file which went with the account', async () => {
    const [funded] = await resolvedProjects(portal, [5000]);
    await bodyOf(accept(funded));
    const report = {
      resultados: 'Secreto',
      veracidad: true,
      'gastos-1': [await expense(funded, 10)],
    };
    await bodyOf(saveReport(funded, report));
    const asked = await submittedProject(portal, { owner: funded.owner });
    const { targets } = await pendingSubsanacion(portal, asked, [
      { target: 'document', title: 'Carta' },
    ]);
    const file = await bodyOf(
      asked.owner.post(`${asked.url}/files`).attach('file', Buffer.from('%PDF-1.4 x'), 'carta.pdf'),
    );
    await bodyOf(save(asked, { documents: { [targets[0].split(':')[1]]: { main: file.id } } }));
    await bodyOf(leave(funded.owner));

    const heir = await portal.signedIn('presentador');
    for (const project of [funded, asked])
      await bodyOf(transfer(portal.coordinador, project, heir));
    expect((await bodyOf(heir.get(`${funded.url}/justification/draft`))).content.answers).toEqual(
      {},
    );
    await expectRefusal(heir.post(`${funded.url}/justification/send`), 422, 'incomplete');
    expect((await bodyOf(heir.get(asked.url))).problems).toMatchObject([{ label: 'Carta' }]);
  });

  it('is stopped by a draft that the dialog did not name', async () => {
    const [person, draft] = [await portal.signedIn('presentador'), await emptyDraft(portal)];
    const { stamp } = await preview(person);
    await bodyOf(transfer(portal.coordinador, draft, person));
    await expectRefusal(leave(person).query({ seen: stamp }), 409, 'stale_version');
    await bodyOf(person.get(draft.url));
  });
});

it('lets the audit log lose only those names', async () => {
  const change = (set: string, action: string) =>
    portal.database.query(`UPDATE audit_entry SET ${set} WHERE action = $1`, [action]);
  await submittedProject(portal);
  await expect(change('note = NULL', 'proyecto.presentar')).rejects.toThrow('cannot be changed');
  await expect(change(`note = 'otro'`, 'proyecto.attach')).rejects.toThrow('cannot be changed');
  await expect(change('note = NULL, actor_id = NULL', 'proyecto.attach')).rejects.toThrow(
    'cannot be changed',
  );
});

describe('a deletion that races', () => {
  /** Starts each request once the one before is waiting for this lock, and then lets them all go. */
  async function queuedBehind(lock: string, id: number, requests: (() => PromiseLike<any>)[]) {
    const replies: Promise<any>[] = [];
    await portal.database.transaction(async (tx) => {
      await tx.query(`SELECT FROM ${lock} WHERE id = $1 FOR UPDATE`, [id]);
      for (const request of requests) {
        replies.push(Promise.resolve(request()));
        await eventually(async () => {
          const waiting = await portal.database.query(
            `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
          );
          expect(waiting).toHaveLength(replies.length);
        });
      }
    });
    const statuses = (await Promise.all(replies)).map(({ status }) => status);
    expect(statuses.filter((status) => status >= 500)).toEqual([]);
    expect(await checkAccounts(portal.database.manager)).toEqual([]);
    return statuses;
  }

  it("a transfer of its draft does not delete the new owner's", async () => {
    const [draft, heir] = [await emptyDraft(portal), await portal.signedIn('presentador')];
    const [transferred] = await queuedBehind('project', draft.id, [
      () => transfer(portal.coordinador, draft, heir),
      () => leave(draft.owner),
    ]);
    expect(transferred).toBe(204);
    expect(await ownerOf(draft)).toBe(heir.id);
  });

  it('a transfer to it, an invitation and a new draft leaves it nothing', async () => {
    const own = await emptyDraft(portal);
    const person = own.owner;
    const [sent, draft] = [await submittedProject(portal), await emptyDraft(portal)];
    const projectTypeId = (await bodyOf(person.get(own.url))).projectType.id;
    const [, transferred] = await queuedBehind('app_user', person.id, [
      () => leave(person),
      () => transfer(portal.coordinador, sent, person),
      () => addCoauthor(draft, { email: person.email }),
      () => person.post('/api/proyectos').send({ projectTypeId }),
    ]);
    // Whichever came first, a project that it did get is one that staff were told of.
    const told = await bodyOf(portal.coordinador.get('/api/notices'));
    expect(told.items.some(({ link }) => link.startsWith(`/proyectos/${sent.id}?`))).toBe(
      transferred === 204,
    );
  });
});

it('is refused from a page that was drawn for another account, like everything else', async () => {
  const [browser, other] = [
    await portal.signedIn('presentador'),
    await portal.signedIn('presentador'),
  ];
  await bodyOf(browser.post('/api/login').send({ username: other.username, password: PASSWORD }));
  for (const send of [
    () => leave(browser),
    () => saveProfile(browser),
    () => browser.post('/api/user/settings').send({ openaiApiKey: 'llave' }),
    () => browser.post('/api/gara/chat').send({ message: 'Hola', profileId: 1 }),
    () => browser.post('/api/proyectos/1/files').attach('file', Buffer.from('%PDF-'), 'a.pdf'),
    () => browser.get('/api/user'),
    () => browser.post('/api/logout'),
  ])
    await expectRefusal(send().set('X-Page-User', `${browser.id}`), 401, 'other_user');
  expect((await bodyOf(browser.get('/api/user').set('X-Page-User', `${other.id}`))).id).toBe(
    other.id,
  );
});

it('has verify find what a deleted account still holds', async () => {
  const draft = await emptyDraft(portal);
  const coauthor = await coauthorOf(portal, draft);
  const { evaluator } = await assignedEvaluation(portal, await admittedProject(portal));
  await portal.database.query('UPDATE app_user SET deleted_at = now() WHERE id = ANY($1)', [
    [draft.owner.id, coauthor.id, evaluator.id],
  ]);
  expect((await checkAccounts(portal.database.manager)).join()).toMatch(
    /responsable del borrador.*coautora.*puesto de evaluación.*conserva un rol/,
  );
});

import { describe, expect, it } from '@jest/globals';
import { newcomer, postPublic, tokenOf } from './support/accounts.js';
import { assignedEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { mailTo } from './support/notices.js';
import { addCoauthor, coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  emptyDraft,
  save,
  submit,
  submittedProject,
  upload,
} from './support/projects.js';

const portal = usePortal();

describe('a co-author', () => {
  it('edits and uploads, but does not submit, delete, share or withdraw', async () => {
    const project = await completeDraft(portal);
    const owner = await coauthorOf(portal, project);
    const theirs = { ...project, owner };
    await bodyOf(upload(theirs));
    const { actions } = await bodyOf(save(theirs, { title: 'A cuatro manos' }));
    expect(Object.keys(actions).filter((name) => actions[name].allowed)).toEqual(['edit']);
    expect(await idsOf(owner.get('/api/proyectos?own=true'))).toEqual([project.id]);
    await expectRefusal(submit(theirs), 403, 'owner_only');
    await expectRefusal(owner.delete(project.url), 403, 'owner_only');
    await expectRefusal(addCoauthor(theirs, newcomer()), 403, 'owner_only');

    expect((await bodyOf(submit(project))).title).toBe('A cuatro manos');
    await expectRefusal(submit(theirs), 403, 'owner_only');
    await expectRefusal(owner.post(`${project.url}/withdraw`), 403, 'forbidden');
  });

  it("never overwrites the owner's save unseen", async () => {
    const project = await emptyDraft(portal);
    const coauthor = await coauthorOf(portal, project);
    await bodyOf(save(project, { title: 'Mío' }));
    await expectRefusal(
      coauthor.patch(project.url).send({ version: 1, title: 'Suyo' }),
      409,
      'stale_version',
    );
  });

  it('can leave or be removed, but cannot remove another', async () => {
    const project = await completeDraft(portal);
    const [first, second] = [await coauthorOf(portal, project), await coauthorOf(portal, project)];
    const remove = (by, { id }) => by.delete(`${project.url}/coauthors/${id}`);
    await expectRefusal(remove(first, second), 403, 'owner_only');
    await expectRefusal(remove(portal.coordinador, second), 403, 'forbidden');
    await expectRefusal(remove(project.owner, project.owner), 404, 'not_found');
    await bodyOf(remove(first, first));
    await bodyOf(remove(project.owner, second));
    for (const former of [first, second])
      await expectRefusal(former.get(project.fileUrl), 404, 'not_found');
  });

  it('has a stake, and loses the reading that they had not sent', async () => {
    const project = await admittedProject(portal);
    const person = await portal.signedIn(['coordinador', 'evaluador', 'presentador']);
    const { url } = await assignedEvaluation(portal, project, person);
    await coauthorOf(portal, project, person);
    expect((await bodyOf(portal.coordinador.get(url))).status).toBe('anulada');
    await expectRefusal(person.get(`${project.convocatoria.url}/ranking`), 403, 'own_project');
  });

  it('is named to authors, and to staff only once the project is submitted', async () => {
    const project = await completeDraft(portal);
    const { username } = await coauthorOf(portal, project);
    const named = (reader) =>
      Promise.all(
        ['people', 'history'].map(async (path) =>
          JSON.stringify(await bodyOf(reader.get(`${project.url}/${path}`))).includes(username),
        ),
      );
    expect(await named(project.owner)).toEqual([true, true]);
    expect(await named(portal.coordinador)).toEqual([false, false]);
    await bodyOf(submit(project));
    expect(await named(portal.coordinador)).toEqual([true, true]);

    await bodyOf(portal.coordinador.post(`${project.url}/admit`));
    const { evaluator } = await assignedEvaluation(
      portal,
      project,
      await portal.signedIn(['evaluador', 'presentador']),
    );
    await expectRefusal(evaluator.get(`${project.url}/people`), 404, 'not_found');
  });
});

describe('inviting', () => {
  it('a new address makes a presentador, with a link that needs no mail', async () => {
    const [project, account] = [await emptyDraft(portal), newcomer()];
    const { fields } = await expectRefusal(
      addCoauthor(project, { email: account.email }),
      400,
      'invalid_input',
    );
    expect(Object.keys(fields)).toEqual(['firstName']);
    const { invitation } = await bodyOf(
      addCoauthor(project, { ...account, roles: ['administrador'] }),
    );
    expect((await bodyOf(project.owner.get(`${project.url}/people`))).coauthors).toMatchObject([
      { email: account.email, invited: true },
    ]);

    await bodyOf(postPublic(portal, 'invitation', { ...account, token: tokenOf(invitation.url) }));
    const owner = await portal.signIn(account.username);
    expect((await bodyOf(owner.get('/api/user'))).roles).toEqual(['presentador']);
    await bodyOf(save({ ...project, owner }, { title: 'Nuestro' }));
  });

  it("gives no link to an account that exists, even if it is someone else's pending invitation", async () => {
    const account = newcomer();
    await bodyOf(
      portal.administrador
        .post('/api/users/invitations')
        .send({ ...account, roles: ['coordinador'] }),
    );
    expect((await bodyOf(addCoauthor(await emptyDraft(portal), account))).invitation).toBeNull();
  });

  it('refuses the owner, a co-author, and an account that may not write projects', async () => {
    const project = await emptyDraft(portal);
    for (const { email } of [
      project.owner,
      await coauthorOf(portal, project),
      await portal.signedIn('evaluador'),
    ]) {
      await expectRefusal(
        addCoauthor(project, { email: email.toUpperCase() }),
        400,
        'invalid_input',
      );
    }
  });

  it('one new address to two projects at once makes one account', async () => {
    const [projects, account] = [[await emptyDraft(portal), await emptyDraft(portal)], newcomer()];
    const replies = await Promise.all(projects.map((project) => addCoauthor(project, account)));
    expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
    expect(replies.filter(({ body }) => body.invitation)).toHaveLength(1);
  });

  it('stops at twenty for a project, and at thirty new accounts a day', async () => {
    const first = await emptyDraft(portal);
    const second = await emptyDraft(portal, first);
    for (let n = 0; n < 30; n += 1) await bodyOf(addCoauthor(n < 20 ? first : second, newcomer()));
    await expectRefusal(addCoauthor(first, newcomer()), 409, 'too_many_coauthors');
    await expectRefusal(addCoauthor(second, newcomer()), 409, 'too_many_invitations');
    await portal.travelTo('2026-03-03T10:00:01Z');
    await bodyOf(addCoauthor(second, newcomer()));
  });

  it('is not for staff on the projects of others', async () => {
    const project = await submittedProject(portal);
    await expectRefusal(
      addCoauthor({ ...project, owner: portal.administrador }, newcomer()),
      403,
      'forbidden',
    );
  });
});

it('mails each of three co-authors once, however often submit is clicked, and a decision under another subject', async () => {
  const project = await completeDraft(portal);
  const coauthors = [
    await coauthorOf(portal, project),
    await coauthorOf(portal, project),
    await coauthorOf(portal, project),
  ];
  await Promise.all(Array.from({ length: 5 }, () => bodyOf(submit(project))));
  await bodyOf(portal.coordinador.post(`${project.url}/admit`));
  const subjects = ['Solicitud presentada: Huerto solar', 'Proyecto admitido: Huerto solar'];
  expect(await mailTo(portal, project.owner)).toEqual(subjects);
  for (const coauthor of coauthors) {
    expect(await mailTo(portal, coauthor)).toEqual([
      'Te han invitado a redactar: Huerto solar',
      ...subjects,
    ]);
  }
});

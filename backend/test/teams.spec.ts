import { describe, expect, it } from '@jest/globals';
import {
  createCode,
  newcomer,
  postPublic,
  saveProfile,
  setEmail,
  tokenOf,
} from './support/accounts.js';
import { assign, assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { member, partnerCenter } from './support/forms.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { mailTo, noticesOf } from './support/notices.js';
import { newCenter } from './support/people.js';
import { PASSWORD, usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  save,
  submit,
  submittedProject,
} from './support/projects.js';
import { requestSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const teamOf = (...people: { email: string }[]) => ({
  team: people.map(({ email }) => member(email)),
});
const teamsOf = async (person) =>
  (await bodyOf(person.get('/api/user/teams'))).map(({ projectId }) => projectId);
const admit = (by, { url }) => by.post(`${url}/admit`);

describe('someone named in a team', () => {
  it('is told once, on submission, and gains no access to the project', async () => {
    const person = await portal.signedIn('presentador');
    const project = await completeDraft(portal, {
      changes: teamOf({ email: ` ${person.email.toUpperCase()}` }),
    });
    expect(await teamsOf(person)).toEqual([]);
    await bodyOf(submit(project));
    await bodyOf(save(project, { title: 'Mejorado', ...teamOf(person, project.owner) }));
    await bodyOf(submit(project));

    expect(await mailTo(portal, person)).toEqual([
      'Figuras en el equipo de un proyecto: Huerto solar',
    ]);
    expect(await teamsOf(person)).toEqual([project.id]);
    await expectRefusal(person.get(project.url), 404, 'not_found');
    expect(await noticesOf(project.owner, 'Figuras')).toEqual([]);
    expect(await teamsOf(project.owner)).toEqual([]);
  });

  it('cannot admit, review, assign or evaluate it, nor see its scores or its ranking', async () => {
    const person = await portal.signedIn(['administrador', 'evaluador']);
    const project = await submittedProject(portal, { changes: teamOf(person) });
    await expectRefusal(admit(person, project), 403, 'own_project');
    await bodyOf(admit(portal.coordinador, project));
    const { url, evaluator } = await sentEvaluation(portal, project);

    await expectRefusal(requestSubsanacion(person, project), 403, 'own_project');
    await expectRefusal(assign(person, project, [evaluator]), 403, 'own_project');
    await expectRefusal(assign(portal.coordinador, project, [person]), 409, 'cannot_evaluate');
    await expectRefusal(person.get(`${project.convocatoria.url}/ranking`), 403, 'own_project');
    await expectRefusal(person.get(url), 404, 'not_found');
    expect(await idsOf(person.get(`/api/evaluations?projectId=${project.id}`))).toEqual([]);
    expect((await person.get(`${project.url}/history`)).text).not.toContain(evaluator.username);
  });

  it('loses the reading that they had not sent', async () => {
    const project = await admittedProject(portal);
    const [named, other] = [
      await assignedEvaluation(portal, project),
      await assignedEvaluation(portal, project),
    ];
    await bodyOf(save(project, teamOf(named.evaluator)));
    await bodyOf(submit(project));
    expect((await bodyOf(portal.coordinador.get(named.url))).status).toBe('anulada');
    expect((await bodyOf(portal.coordinador.get(other.url))).status).toBe('asignada');
    await expectRefusal(named.evaluator.get(project.url), 404, 'not_found');
  });

  it('is free again only when a submitted version leaves them out', async () => {
    const person = await portal.signedIn('coordinador');
    const project = await submittedProject(portal, { changes: teamOf(person) });
    await bodyOf(save(project, teamOf()));
    await expectRefusal(admit(person, project), 403, 'own_project');
    await bodyOf(submit(project));
    expect(await teamsOf(person)).toEqual([]);
    await bodyOf(admit(person, project));
  });

  it('is told once, on accepting an invitation that was waiting', async () => {
    const { username, password, firstName, lastName, email } = newcomer();
    const { url } = await bodyOf(
      portal.administrador
        .post('/api/users/invitations')
        .send({ firstName, lastName, email, roles: ['evaluador'] }),
    );
    await submittedProject(portal, { changes: teamOf({ email }) });
    await bodyOf(postPublic(portal, 'invitation', { token: tokenOf(url), username, password }));
    expect(await noticesOf(await portal.signIn(username), 'Figuras en el equipo')).toHaveLength(1);
  });

  it('is linked and told when their account is made later, and its address is proved', async () => {
    const account = newcomer();
    const project = await submittedProject(portal, { changes: teamOf(account) });
    const { code } = await bodyOf(createCode(portal.administrador, { role: 'evaluador' }));
    await bodyOf(postPublic(portal, 'register', { ...account, code }));
    const person = await portal.signIn(account.username);
    await bodyOf(admit(portal.coordinador, project));
    await expectRefusal(assign(portal.coordinador, project, [person]), 409, 'cannot_evaluate');
    await bodyOf(setEmail(portal.coordinador, person, person.email));
    expect(await teamsOf(person)).toEqual([project.id]);
    expect(await noticesOf(person, 'Figuras en el equipo')).toHaveLength(1);
    await expectRefusal(assign(portal.coordinador, project, [person]), 409, 'cannot_evaluate');
  });

  it("keeps the stake on changing address, and learns nothing by typing another member's", async () => {
    const [person, absent] = [await portal.signedIn('coordinador'), newcomer()];
    const project = await submittedProject(portal, { changes: teamOf(person) });
    await submittedProject(portal, { changes: teamOf(absent) });
    await bodyOf(saveProfile(person, { email: absent.email, currentPassword: PASSWORD }));
    await bodyOf(save(project, { title: 'Mejorado' }));
    await bodyOf(submit(project));
    await expectRefusal(admit(person, project), 403, 'own_project');
    expect(await teamsOf(person)).toEqual([project.id]);
  });

  it('can disown it, which its owner and staff see and a newer version does not undo', async () => {
    const person = await portal.signedIn('coordinador');
    const project = await submittedProject(portal, { changes: teamOf(person) });
    const disown = (by) => by.post(`/api/user/teams/${project.id}/disown`);
    await expectRefusal(disown(portal.coordinador), 404, 'not_found');
    await bodyOf(disown(person));
    await bodyOf(disown(person));
    expect(await noticesOf(project.owner, 'Una persona dice no ser del equipo')).toHaveLength(1);

    await bodyOf(save(project, { title: 'Mejorado' }));
    expect((await bodyOf(submit(project))).submitted.content.team).toHaveLength(1);
    for (const reader of [project.owner, portal.coordinador]) {
      expect((await bodyOf(reader.get(`${project.url}/people`))).disowned).toEqual([person.email]);
    }
    await bodyOf(person.get(`${project.convocatoria.url}/ranking`));
  });
});

it('bars the evaluators of a partner centre, also after they leave it', async () => {
  const centerId = await newCenter(portal);
  const [stays, leaves] = [
    await portal.signedIn('evaluador', centerId),
    await portal.signedIn('evaluador', centerId),
  ];
  const project = await admittedProject(portal, {
    changes: { partners: [partnerCenter(centerId)] },
  });
  await bodyOf(
    portal.administrador.patch(`/api/users/${leaves.id}`).send({ educationalCenterId: null }),
  );
  for (const evaluator of [stays, leaves]) {
    await expectRefusal(assign(portal.coordinador, project, [evaluator]), 409, 'cannot_evaluate');
  }
  await bodyOf(
    assign(portal.coordinador, project, [
      await portal.signedIn('evaluador', await newCenter(portal)),
    ]),
  );
});

it('refuses a member or a partner of a centre that does not exist', async () => {
  const draft = await completeDraft(portal);
  for (const changes of [
    { team: [member('a@b.es', { centerId: 999 })] },
    { partners: [partnerCenter(999)] },
  ]) {
    await expectRefusal(save(draft, changes), 400, 'invalid_input');
  }
});

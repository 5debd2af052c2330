// On a portal with no mail. What a mailed link proves is in mailed-links.spec.ts.
import { describe, expect, it } from '@jest/globals';
import {
  accept,
  accountOf,
  importPeople,
  invite,
  newcomer,
  registered,
  saveProfile,
  setEmail,
  updateUser,
} from './support/accounts.js';
import { closeConvocatoria } from './support/convocatorias.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { addCoauthor, transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import { emptyDraft, submittedProject } from './support/projects.js';
import {
  accept as acceptAward,
  justify,
  quickConvocatoria,
  rankedProjects,
  resolve,
} from './support/resolution.js';

const portal = usePortal();

const projectNaming = (email: string) =>
  submittedProject(portal, { changes: { team: [member(email)] } });
const rolesOf = async (person: Person) => (await bodyOf(person.get('/api/user'))).roles;
const teamsOf = (person: Person) => bodyOf(person.get('/api/user/teams'));

/** Each way in which someone can end up with an address that is not theirs. */
const SQUATTERS: Record<string, (email: string) => Promise<Person>> = {
  'typed into a profile': async (email) => {
    const teacher = await portal.signedIn('presentador');
    await bodyOf(saveProfile(teacher, { email }));
    return Object.assign(teacher, { email });
  },
  'invited as a co-author, with the copied link': async (email) => {
    const account = newcomer({ email });
    const { invitation } = await bodyOf(addCoauthor(await emptyDraft(portal), account));
    return accept(portal, invitation, account);
  },
  'registered with a code': (email) => registered(portal, newcomer({ email })),
};

describe.each(Object.entries(SQUATTERS))('an address %s', (_way, squat) => {
  const colleague = () => newcomer({ firstName: 'Olga', lastName: 'Real' });

  it('gains no role from an import, which invites its real owner', async () => {
    const owner = colleague();
    const squatter = await squat(owner.email);
    const rows = [{ ...owner, roles: 'administrador' }];
    const preview = await bodyOf(importPeople(portal.administrador, rows, { dryRun: true }));
    expect(preview.changes[0].summary).toContain('pierde esta dirección');

    const { invitations } = await bodyOf(importPeople(portal.administrador, rows));
    expect(await rolesOf(squatter)).toEqual(['presentador']);
    expect(await rolesOf(await accept(portal, invitations[0], owner))).toEqual(['administrador']);
    expect(await bodyOf(squatter.get('/api/user'))).toMatchObject({ holdsEmail: false });
    expect((await bodyOf(portal.login(owner.email))).user.username).toBe(owner.username);
  });

  it('opens no draft and no team, which wait for its real owner', async () => {
    const owner = colleague();
    const earlier = await projectNaming(owner.email);
    const squatter = await squat(owner.email);
    const [draft, later] = [await emptyDraft(portal), await projectNaming(owner.email)];
    expect(await bodyOf(addCoauthor(draft, owner))).toEqual({
      ...{ id: 0, name: 'Olga Real', awaited: true, invitation: null },
    });

    await expectRefusal(squatter.get(draft.url), 404, 'not_found');
    expect(await teamsOf(squatter)).toEqual([]);
    for (const { id } of [earlier, later])
      await expectRefusal(squatter.post(`/api/user/teams/${id}/disown`), 404, 'not_found');
    expect(JSON.stringify(await bodyOf(squatter.get('/api/notices')))).not.toMatch(/Figuras/);

    const invitation = await bodyOf(invite(portal.coordinador, owner));
    expect(invitation.displaced.id).toBe(squatter.id);
    const real = await accept(portal, invitation, owner);
    await bodyOf(real.get(draft.url));
    expect((await teamsOf(real)).map(({ projectId }) => projectId)).toEqual([later.id, earlier.id]);
    expect(await idsOf(squatter.get('/api/proyectos'))).toEqual([]);
  });

  it('brings it all once staff confirm it', async () => {
    const owner = colleague();
    const person = await squat(owner.email);
    const [draft, team] = [await emptyDraft(portal), await projectNaming(owner.email)];
    await bodyOf(addCoauthor(draft, owner));
    expect(await accountOf(portal, person)).toMatchObject({
      emailProved: false,
      emailConfirmable: true,
    });

    await bodyOf(setEmail(portal.coordinador, person, owner.email));
    await bodyOf(person.get(draft.url));
    expect(await teamsOf(person)).toMatchObject([{ projectId: team.id }]);
    expect((await bodyOf(draft.owner.get(`${draft.url}/people`))).awaited).toEqual([]);
    await expectRefusal(invite(portal.administrador, owner), 409, 'email_taken');
  });
});

it('gives a certificate only to the account that has proved its address', async () => {
  const account = newcomer();
  const person = await registered(portal, account);
  const convocatoria = await quickConvocatoria(portal, { credit: 1_000_000 });
  const team = [member(account.email)];
  const [project] = await rankedProjects(portal, convocatoria, [4000], { changes: { team } });
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  await bodyOf(acceptAward(project));
  await justify(project, 4000);
  const { certificates } = await bodyOf(
    portal.coordinador.post(`${project.url}/justification/approve`),
  );
  expect(await bodyOf(person.get('/api/user/certificates'))).toEqual([]);
  await expectRefusal(person.get(`/api/certificates/${certificates.at(-1).id}`), 404, 'not_found');

  await bodyOf(setEmail(portal.coordinador, person, account.email));
  expect(await bodyOf(person.get('/api/user/certificates'))).toEqual([certificates.at(-1)]);
});

it('counts any address as a stake, even after it is changed again', async () => {
  const { email } = newcomer();
  const project = await projectNaming(email);
  const staff = await portal.signedIn('coordinador');
  await bodyOf(saveProfile(staff, { email }));
  await bodyOf(saveProfile(staff));
  await expectRefusal(staff.post(`${project.url}/admit`), 403, 'own_project');
});

describe('an import', () => {
  it("gives a staff role on an administrador's word, but not on a coordinador's", async () => {
    const account = newcomer();
    const person = await accept(portal, await bodyOf(invite(portal.coordinador, account)), account);
    const promote = (roles: string) =>
      bodyOf(importPeople(portal.administrador, [{ ...account, roles }]));
    expect(await promote('evaluador')).toMatchObject({ applied: true, updated: 1 });
    expect((await promote('coordinador')).errors[0].message).toContain('un coordinador');

    await bodyOf(setEmail(portal.administrador, person, account.email));
    await promote('coordinador');
    expect(await rolesOf(person)).toEqual(['coordinador', 'evaluador', 'presentador']);
  });

  it('makes no second account for a namesake who has only not been confirmed', async () => {
    const account = newcomer();
    const person = await registered(portal, account);
    const result = await bodyOf(
      importPeople(portal.administrador, [{ ...account, roles: 'evaluador' }]),
    );
    expect(result).toMatchObject({
      applied: false,
      errors: [{ message: expect.stringContaining('confirma su correo') }],
    });
    expect(await rolesOf(person)).toEqual(['presentador']);
  });

  it("takes over a teacher's invitation, whose copied link stops working", async () => {
    const [draft, account] = [await emptyDraft(portal), newcomer()];
    const { invitation } = await bodyOf(addCoauthor(draft, account));
    const { invitations } = await bodyOf(
      importPeople(portal.coordinador, [{ ...account, roles: 'evaluador' }]),
    );
    await expect(accept(portal, invitation, account)).rejects.toThrow('invalid_link');
    const person = await accept(portal, invitations[0], account);
    expect(await rolesOf(person)).toEqual(['evaluador', 'presentador']);
    await bodyOf(person.get(draft.url));
  });
});

describe('an account that a teacher invited, whose link they hold,', () => {
  it("is given nobody else's project", async () => {
    const [own, other, account] = [await emptyDraft(portal), await emptyDraft(portal), newcomer()];
    const { invitation } = await bodyOf(addCoauthor(own, account));
    await bodyOf(addCoauthor(other, account));
    await expectRefusal(
      transfer(portal.coordinador, other, { id: invitation.userId }),
      400,
      'invalid_input',
    );
    expect(await idsOf((await accept(portal, invitation, account)).get('/api/proyectos'))).toEqual([
      own.id,
    ]);
  });

  it('gains a role only under a new invitation', async () => {
    const account = newcomer();
    const { invitation } = await bodyOf(addCoauthor(await emptyDraft(portal), account));
    const { aftermath } = await bodyOf(
      updateUser(portal.coordinador, { id: invitation.userId }, { roles: ['evaluador'] }),
    );
    await expect(accept(portal, invitation, account)).rejects.toThrow('invalid_link');
    expect(await rolesOf(await accept(portal, aftermath.invitation, account))).toEqual([
      'evaluador',
    ]);
  });
});

describe('inviting a co-author', () => {
  it('does not tell an evaluator from a deactivated or an unconfirmed account, nor give their names', async () => {
    const draft = await emptyDraft(portal);
    const [evaluator, gone] = [
      await portal.signedIn('evaluador'),
      await portal.signedIn('presentador'),
    ];
    await bodyOf(updateUser(portal.coordinador, gone, { isActive: false }));
    const unknown = (await addCoauthor(draft, { email: newcomer().email })).body;
    for (const { email } of [evaluator, gone, await registered(portal, newcomer())]) {
      expect((await addCoauthor(draft, { email })).body).toEqual(unknown);
      expect(
        await bodyOf(addCoauthor(draft, { email, firstName: 'Tal', lastName: 'Cual' })),
      ).toEqual({ id: 0, name: 'Tal Cual', awaited: true, invitation: null });
    }

    await bodyOf(
      updateUser(portal.coordinador, evaluator, { roles: ['evaluador', 'presentador'] }),
    );
    await bodyOf(evaluator.get(draft.url));
    const [first] = (await bodyOf(draft.owner.get(`${draft.url}/people`))).awaited;
    const withdraw = (by: Person) => by.delete(`${draft.url}/awaited-coauthors/${first.id}`);
    await expectRefusal(withdraw(evaluator), 403, 'owner_only');
    await bodyOf(withdraw(draft.owner));
    await bodyOf(updateUser(portal.coordinador, gone, { isActive: true }));
    await expectRefusal((await portal.signIn(gone.username)).get(draft.url), 404, 'not_found');
  });
});

describe('staff', () => {
  it('confirm only the address that they saw, and never their own', async () => {
    const person = await registered(portal, newcomer());
    const { stamp } = await accountOf(portal, person);
    await bodyOf(saveProfile(person, { email: newcomer().email }));
    const bulk = (seen: string) =>
      bodyOf(
        portal.coordinador
          .post('/api/users/bulk/update')
          .send({ userIds: [person.id], confirmEmail: true, seen: { [person.id]: seen } }),
      );
    expect(await bulk(stamp)).toMatchObject({
      done: [],
      refused: [{ message: expect.stringContaining('ha cambiado') }],
    });
    expect(
      await idsOf(portal.coordinador.get(`/api/users?address=unproved&q=${person.username}`)),
    ).toEqual([person.id]);
    expect((await bulk((await accountOf(portal, person)).stamp)).done).toEqual([person.id]);
    expect((await accountOf(portal, person)).emailVouchedBy).toBe('coordinador');

    const { administrador } = portal;
    await expectRefusal(
      setEmail(administrador, administrador, newcomer().email),
      409,
      'own_account',
    );
  });

  it('correct an account in use only as an administrador, and it loses what the wrong address brought', async () => {
    const person = await portal.signedIn('presentador');
    const [draft, right] = [await emptyDraft(portal), newcomer().email];
    await projectNaming(person.email);
    await bodyOf(addCoauthor(draft, { email: person.email }));
    await expectRefusal(setEmail(portal.coordinador, person, right), 403, 'role_too_high');
    await expectRefusal(
      setEmail(portal.administrador, person, draft.owner.email),
      409,
      'email_taken',
    );
    await bodyOf(person.get(draft.url));

    expect(await bodyOf(setEmail(portal.administrador, person, right))).toMatchObject({
      email: right,
      emailProved: true,
    });
    expect(await teamsOf(person)).toEqual([]);
    await expectRefusal(person.get(draft.url), 404, 'not_found');
  });

  it('can undo inviting someone who already had the account', async () => {
    const account = newcomer();
    const person = await registered(portal, account);
    const [draft, team] = [await emptyDraft(portal), await projectNaming(account.email)];
    await bodyOf(addCoauthor(draft, account));
    const { userId } = await bodyOf(invite(portal.coordinador, account));
    await expectRefusal(setEmail(portal.coordinador, person, account.email), 409, 'email_taken');

    await bodyOf(updateUser(portal.coordinador, { id: userId }, { isActive: false }));
    await bodyOf(setEmail(portal.coordinador, person, account.email));
    await bodyOf(person.get(draft.url));
    expect(await teamsOf(person)).toMatchObject([{ projectId: team.id }]);
  });
});

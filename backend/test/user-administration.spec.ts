import { describe, expect, it } from '@jest/globals';
import { type Role } from '#platform/access/roles';
import {
  accountOf,
  createCode,
  NEW_PASSWORD,
  newcomer,
  postPublic,
  resetWith,
  tokenOf,
  updateUser,
} from './support/accounts.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal();
const resetLink = (by: Person, { id }: Person) => by.post(`/api/users/${id}/reset-link`);
const invite = (by: Person, roles: Role[]) =>
  bodyOf(by.post('/api/users/invitations').send({ ...newcomer(), roles }));
const accept = (url: string) =>
  postPublic(portal, 'invitation', { ...newcomer(), token: tokenOf(url) });

describe('the last administrador', () => {
  it('cannot be deleted, demoted or deactivated, even with another invited', async () => {
    const { administrador } = portal;
    await invite(administrador, ['administrador']);
    await expectRefusal(administrador.delete('/api/users/profile'), 409, 'last_administrador');
    for (const changes of [{ roles: ['coordinador'] }, { isActive: false }])
      await expectRefusal(
        updateUser(administrador, administrador, changes),
        409,
        'last_administrador',
      );
  });

  it.each<[string, (one: Person, other: Person) => PromiseLike<{ status: number }>]>([
    ['delete themselves', (one) => one.delete('/api/users/profile')],
    ['demote each other', (one, other) => updateUser(one, other, { roles: ['visitante'] })],
    ['deactivate each other', (one, other) => updateUser(one, other, { isActive: false })],
  ])('remains when two %s at once', async (_name, act) => {
    const pair = [portal.administrador, await portal.signedIn('administrador')];
    const replies = await Promise.all([act(pair[0], pair[1]), act(pair[1], pair[0])]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    const checks = await Promise.all(pair.map((person) => person.get('/api/settings')));
    const left = pair.filter((_person, index) => checks[index].status === 200);
    expect(left).toHaveLength(1);
    portal.administrador = left[0];
  });
});

it('counts new roles and a deactivation from the next request', async () => {
  const person = await portal.signedIn('visitante');
  await bodyOf(updateUser(portal.administrador, person, { roles: ['evaluador', 'coordinador'] }));
  await bodyOf(person.get('/api/users'));
  await bodyOf(updateUser(portal.administrador, person, { roles: ['evaluador'] }));
  await expectRefusal(person.get('/api/users'), 403, 'forbidden');
  expect((await bodyOf(updateUser(portal.coordinador, person, { isActive: false }))).status).toBe(
    'deactivated',
  );
  expect(await idsOf(portal.coordinador.get('/api/users?status=deactivated'))).toContain(person.id);
  const told = await expectRefusal(portal.login(person.username), 401, 'invalid_credentials');
  expect(told.message).toContain('desactivada');
  expect((await portal.login(person.username, 'otra')).body.message).not.toContain('desactivada');
  await expectRefusal(resetLink(portal.administrador, person), 409, 'invalid_state');
  await bodyOf(updateUser(portal.coordinador, person, { isActive: true }));
  await expectRefusal(person.get('/api/user'), 401, 'unauthenticated');
  await bodyOf(portal.login(person.username));
});

it('sets a centre and families of expertise, all or nothing', async () => {
  const person = await portal.signedIn('evaluador');
  const changes = { educationalCenterId: portal.centerId, expertiseFamilyIds: [1, 2] };
  await expectRefusal(
    updateUser(portal.coordinador, person, { roles: ['visitante'], expertiseFamilyIds: [999] }),
    400,
    'invalid_input',
  );
  expect(
    await bodyOf(updateUser(portal.coordinador, person, { ...changes, email: 'otra@example.org' })),
  ).toMatchObject({ ...changes, roles: ['evaluador'], email: person.email });
});

it('logs a change of centre or families only when there is one', async () => {
  const person = await portal.signedIn('evaluador');
  const entriesAfter = async (educationalCenterId: number | null, expertiseFamilyIds: number[]) => {
    const changes = { educationalCenterId, expertiseFamilyIds };
    await bodyOf(updateUser(portal.coordinador, person, changes));
    const sql = `SELECT FROM audit_entry WHERE action = 'user.update' AND about_id = $1`;
    return (await portal.database.query(sql, [person.id])).length;
  };
  expect(await entriesAfter(null, [])).toBe(0);
  expect(await entriesAfter(null, [1, 2])).toBe(1);
  expect(await entriesAfter(null, [2, 1])).toBe(1);
  expect(await entriesAfter(portal.centerId, [1, 2])).toBe(2);
  expect(await entriesAfter(portal.centerId, [1])).toBe(3);
});

it("hands over a reset link that verifies nothing, and never for one's own account", async () => {
  const person = await portal.signedIn('presentador');
  await bodyOf(resetWith(portal, (await bodyOf(resetLink(portal.administrador, person))).url));
  expect((await bodyOf(portal.login(person.username, NEW_PASSWORD))).user.emailVerified).toBe(
    false,
  );
  await expectRefusal(resetLink(portal.administrador, portal.administrador), 409, 'own_account');
});

describe('a coordinador', () => {
  it.each(['administrador', 'coordinador'] as const)('cannot make or change a %s', async (role) => {
    const { coordinador } = portal;
    const [high, low] = [
      await portal.signedIn([role, 'evaluador']),
      await portal.signedIn('visitante'),
    ];
    for (const target of [low, coordinador])
      await expectRefusal(updateUser(coordinador, target, { roles: [role] }), 403, 'role_too_high');
    for (const changes of [
      { roles: ['evaluador'] },
      { isActive: false },
      { educationalCenterId: portal.centerId },
    ])
      await expectRefusal(updateUser(coordinador, high, changes), 403, 'role_too_high');
    await expectRefusal(resetLink(coordinador, high), 403, 'forbidden');
    await expectRefusal(coordinador.delete(`/api/users/${high.id}/totp`), 403, 'forbidden');
    await bodyOf(updateUser(portal.administrador, high, { isActive: false }));
    await expectRefusal(updateUser(coordinador, high, { isActive: true }), 403, 'role_too_high');
  });

  it('is what an administrador is while acting as one', async () => {
    const both = await portal.signedIn(['administrador', 'coordinador']);
    await expectRefusal(
      updateUser(both, portal.administrador, { isActive: false }).set(
        'X-Active-Role',
        'coordinador',
      ),
      403,
      'role_too_high',
    );
  });

  it("cannot use a link kept from before the invitee's promotion", async () => {
    const { userId, url } = await invite(portal.coordinador, ['visitante']);
    await bodyOf(updateUser(portal.administrador, { id: userId }, { roles: ['administrador'] }));
    await expectRefusal(accept(url), 404, 'invalid_link');
  });

  it('cannot use links or codes kept from when they were an administrador', async () => {
    const former = await portal.signedIn('administrador');
    const invitation = await invite(former, ['administrador']);
    const reset = await bodyOf(resetLink(former, portal.administrador));
    const { code } = await bodyOf(createCode(former, { role: 'coordinador' }));
    await bodyOf(updateUser(portal.administrador, former, { roles: ['coordinador'] }));
    await expectRefusal(accept(invitation.url), 404, 'invalid_link');
    await expectRefusal(resetWith(portal, reset.url), 404, 'invalid_link');
    await expectRefusal(postPublic(portal, 'verify-code', { code }), 404, 'invalid_code');
  });

  it('cannot use a link that they read in the mail queue as an administrador', async () => {
    const former = await portal.signedIn('administrador');
    await bodyOf(postPublic(portal, 'forgot-password', { email: portal.administrador.email }));
    const [id] = await idsOf(former.get('/api/mail?q=restablece'));
    const { text } = await bodyOf(former.post(`/api/mail/${id}/read`));
    await bodyOf(updateUser(portal.administrador, former, { roles: ['coordinador'] }));
    await expectRefusal(resetWith(portal, /http\S+/.exec(text)![0]), 404, 'invalid_link');
  });
});

it('changes several accounts at once, and says why not those above the caller', async () => {
  const coordinador = await portal.signedIn('coordinador');
  const people = [await portal.signedIn('presentador'), await portal.signedIn('evaluador')];
  const [below, peer] = [people.map(({ id }) => id), await portal.signedIn('coordinador')];
  const change = (changes: object) =>
    coordinador.post('/api/users/bulk/update').send({ userIds: [...below, peer.id], ...changes });

  expect(await bodyOf(change({ addRole: 'evaluador' }))).toEqual({
    done: below,
    refused: [{ id: peer.id, message: expect.stringContaining('administrador') }],
  });
  const rolesOf = async (person: Person) => (await bodyOf(person.get('/api/user'))).roles;
  expect(await Promise.all(people.map(rolesOf))).toEqual([
    ['evaluador', 'presentador'],
    ['evaluador'],
  ]);
  expect((await bodyOf(change({ addRole: 'administrador' }))).done).toEqual([]);
  await expectRefusal(change({ userIds: [] }), 400, 'invalid_input');

  await bodyOf(change({ isActive: false }));
  await expectRefusal(people[0].get('/api/user'), 401, 'unauthenticated');
  expect(await rolesOf(peer)).toEqual(['coordinador']);
});

it("refuses a change made from an old list, which would undo a colleague's", async () => {
  const person = await portal.signedIn(['evaluador', 'presentador']);
  const { stamp: seen, roles } = await accountOf(portal, person);
  await bodyOf(updateUser(portal.coordinador, person, { roles: ['presentador'], isActive: false }));
  const url = `/api/users/${person.id}`;
  const { administrador } = portal;
  for (const send of [
    () => updateUser(administrador, person, { roles, isActive: true }),
    () => administrador.post(`${url}/reset-link`),
    () => administrador.post(`${url}/invitation`),
    () => administrador.delete(`${url}/totp`),
    () => administrador.put(`${url}/email`).send({ email: person.email }),
  ])
    await expectRefusal(send().query({ seen }), 409, 'stale_version');
  expect(await accountOf(portal, person)).toMatchObject({
    status: 'deactivated',
    roles: ['presentador'],
  });
});

it('says which codes a demotion has revoked, and invites again on a promotion', async () => {
  const staff = await portal.signedIn('coordinador');
  await bodyOf(createCode(staff));
  const demoted = await bodyOf(updateUser(portal.administrador, staff, { roles: ['presentador'] }));
  expect(demoted.aftermath.notes).toEqual([expect.stringContaining('un código de registro')]);

  const { userId: id } = await invite(portal.coordinador, ['evaluador']);
  const promoted = await bodyOf(
    updateUser(portal.administrador, { id }, { roles: ['coordinador'] }),
  );
  expect((await bodyOf(accept(promoted.aftermath.invitation.url))).user.id).toBe(id);
});

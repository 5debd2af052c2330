import { expect, it } from '@jest/globals';
import { tokenOf } from './support/accounts.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { PASSWORD, PUBLIC_URL, usePortal } from './support/portal.js';

const portal = usePortal();
const login = (username: string, password: string) =>
  portal.anonymous().post('/api/login').send({ username, password });

let invited = 0;
const invite = (by: Person, roles: string[], changes = {}) =>
  by.post('/api/users/invitations').send({
    firstName: 'Íñigo',
    lastName: 'Suárez',
    email: `invitado${++invited}@example.org`,
    roles,
    ...changes,
  });
const accept = (url: string, username: string, password = PASSWORD) =>
  portal
    .anonymous()
    .post('/api/invitation')
    .send({ token: tokenOf(url), username, password });

it('signs in by username or e-mail, with a cookie that scripts cannot read', async () => {
  const { id, username } = portal.coordinador;
  for (const name of [` ${username.toUpperCase()} `, `${username}@example.org`]) {
    const { body, headers } = await login(name, PASSWORD);
    expect(body.user).toMatchObject({ id, role: 'coordinador' });
    expect(body.user).not.toHaveProperty('passwordHash');
    expect(headers['set-cookie'][0]).toMatch(/HttpOnly; SameSite=Lax/);
  }
});

it('gives a wrong password and an unknown account the same answer', async () => {
  const wrong = await expectRefusal(
    login(portal.coordinador.username, 'otra'),
    401,
    'invalid_credentials',
  );
  expect((await login('nadie', 'otra')).body).toEqual(wrong);
});

it('ends a session on signing out, even for a copy of its cookie', async () => {
  const Cookie = (await login(portal.coordinador.username, PASSWORD)).headers[
    'set-cookie'
  ][0].split(';')[0];
  await bodyOf(portal.anonymous().get('/api/user').set({ Cookie }));
  await bodyOf(portal.anonymous().post('/api/logout').set({ Cookie }));
  await expectRefusal(portal.anonymous().get('/api/user').set({ Cookie }), 401, 'unauthenticated');
});

it('ends a session after twelve hours, and on deactivation', async () => {
  const [busy, gone] = [await portal.signedIn('visitante'), await portal.signedIn('visitante')];
  await portal.database.query('UPDATE app_user SET deactivated_at = now() WHERE id = $1', [
    gone.id,
  ]);
  await expectRefusal(gone.get('/api/user'), 401, 'unauthenticated');
  await expectRefusal(login(gone.username, PASSWORD), 401, 'invalid_credentials');
  for (let hour = 10; hour <= 21; hour += 1) {
    portal.clock.set(new Date(`2026-03-02T${hour}:59:00Z`));
    await bodyOf(busy.get('/api/notices'));
  }
  portal.clock.set(new Date('2026-03-02T22:01:00Z'));
  await expectRefusal(busy.get('/api/user'), 401, 'unauthenticated');
});

it('takes an invitation once, and stores only its digest', async () => {
  const { url, userId } = await bodyOf(invite(portal.coordinador, ['presentador', 'evaluador']));
  expect(url).toMatch(new RegExp(`^${PUBLIC_URL}/register\\?token=[0-9a-f]{32}$`));
  expect(JSON.stringify(await portal.database.query('TABLE access_link'))).not.toContain(
    tokenOf(url),
  );
  const check = (path: string) =>
    portal
      .anonymous()
      .get(path)
      .query({ token: tokenOf(url) });
  expect((await bodyOf(check('/api/invitation'))).firstName).toBe('Íñigo');
  await expectRefusal(check('/api/installation'), 404, 'invalid_link');

  const { user } = await bodyOf(accept(url, 'Inigo'));
  expect(user).toMatchObject({
    id: userId,
    username: 'inigo',
    roles: ['evaluador', 'presentador'],
  });
  await expectRefusal(accept(url, 'intruso', 'otra clave distinta'), 404, 'invalid_link');
  await expectRefusal(
    portal.coordinador.post(`/api/users/${userId}/invitation`),
    409,
    'already_accepted',
  );
  expect((await portal.signIn('inigo')).id).toBe(userId);
});

it('keeps an invitation alive after a taken username or a short password', async () => {
  const { url } = await bodyOf(invite(portal.coordinador, ['visitante']));
  await expectRefusal(accept(url, portal.coordinador.username), 409, 'username_taken');
  await expectRefusal(accept(url, 'libre', 'corta'), 400, 'invalid_input');
  await bodyOf(accept(url, 'libre'));
});

it('drops an invitation when it is renewed, or after two weeks', async () => {
  const first = await bodyOf(invite(portal.coordinador, ['visitante']));
  const second = await bodyOf(portal.coordinador.post(`/api/users/${first.userId}/invitation`));
  await expectRefusal(accept(first.url, 'tarde'), 404, 'invalid_link');
  await bodyOf(
    portal
      .anonymous()
      .get('/api/invitation')
      .query({ token: tokenOf(second.url) }),
  );
  await portal.travelTo('2026-03-16T10:00:01Z');
  await expectRefusal(accept(second.url, 'tarde'), 404, 'invalid_link');
});

it.each(['administrador', 'coordinador'])(
  'lets no coordinador invite or renew a %s',
  async (role) => {
    await expectRefusal(invite(portal.coordinador, ['visitante', role]), 403, 'role_too_high');
    const { userId } = await bodyOf(invite(portal.administrador, [role]));
    await expectRefusal(
      portal.coordinador.post(`/api/users/${userId}/invitation`),
      403,
      'role_too_high',
    );
  },
);

it('refuses to invite a known address, or to an unknown centre', async () => {
  const email = `${portal.coordinador.username}@EXAMPLE.org`;
  await expectRefusal(invite(portal.administrador, ['visitante'], { email }), 409, 'email_taken');
  await expectRefusal(
    invite(portal.administrador, ['visitante'], { educationalCenterId: 999 }),
    400,
    'invalid_input',
  );
});

it('searches accounts without accents and by role, and says whom the caller manages', async () => {
  const { userId } = await bodyOf(
    invite(portal.administrador, ['corrector'], { lastName: 'Núñez' }),
  );
  expect(await idsOf(portal.coordinador.get('/api/users?q=NUNEZ inigo'))).toEqual([userId]);
  const holding = async (role: string) =>
    (await bodyOf(portal.coordinador.get(`/api/users?holding=${role}`))).items;
  expect(await holding('corrector')).toMatchObject([{ id: userId, manageable: true }]);
  expect((await holding('administrador'))[0].manageable).toBe(false);
});

it("shows a person's roles to them and to staff only", async () => {
  const person = await portal.signedIn('evaluador');
  for (const reader of [person, portal.coordinador]) {
    expect(await bodyOf(reader.get(`/api/users/${person.id}/roles`))).toMatchObject([
      { role: 'evaluador', isActive: true },
    ]);
  }
  await expectRefusal(person.get(`/api/users/${portal.coordinador.id}/roles`), 404, 'not_found');
});

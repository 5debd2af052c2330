import { expect, it } from '@jest/globals';
import { URI } from 'otpauth';
import { type Role } from '#platform/access/roles';
import { InstallationService } from '#users/installation.service';
import {
  appCode,
  enableTotp,
  NEW_PASSWORD,
  newcomer,
  postPublic,
  resetWith,
  tokenOf,
} from './support/accounts.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { PASSWORD, usePortal } from './support/portal.js';

const portal = usePortal();
const login = ({ username }: Person, code?: string) => portal.login(username, PASSWORD, code);
const disable = (person: Person, currentPassword = PASSWORD) =>
  person.post('/api/user/totp/disable').send({ currentPassword });

async function protectedPerson(role: Role = 'evaluador') {
  const person = await portal.signedIn(role);
  return { person, ...(await enableTotp(portal, person)) };
}

it('counts only once confirmed, and then ends the other sessions', async () => {
  const person = await portal.signedIn('evaluador');
  const begin = () => person.post('/api/user/totp').send({ currentPassword: PASSWORD });
  const confirm = (code: string) => person.post('/api/user/totp/confirm').send({ code });
  const { secret, uri } = await bodyOf(begin());
  expect(uri).toMatch(new RegExp(`^otpauth://totp/.*secret=${secret}`));
  const elsewhere = await portal.signIn(person.username);
  await expectRefusal(confirm(appCode(portal, secret, 5)), 400, 'invalid_input');
  const { recoveryCodes } = await bodyOf(confirm(appCode(portal, secret)));
  expect(recoveryCodes).toHaveLength(8);
  expect(await portal.dump()).not.toMatch(new RegExp([secret, ...recoveryCodes].join('|')));
  expect((await bodyOf(person.get('/api/user'))).totpEnabled).toBe(true);
  await expectRefusal(elsewhere.get('/api/user'), 401, 'unauthenticated');
  await expectRefusal(begin(), 409, 'totp_enabled');
});

it('takes each code once, and only with the password', async () => {
  const { person, secret, recoveryCodes } = await protectedPerson();
  await expectRefusal(login(person), 401, 'totp_required');
  await expectRefusal(login(person, appCode(portal, secret)), 401, 'invalid_totp');
  for (const code of [
    appCode(portal, secret, 1),
    recoveryCodes[0],
    recoveryCodes[1].toLowerCase(),
  ]) {
    await expectRefusal(portal.login(person.username, 'otra', code), 401, 'invalid_credentials');
    const replies = await Promise.all([login(person, code), login(person, code)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 401]);
  }
});

it('outlasts a password reset', async () => {
  const { person } = await protectedPerson();
  const { url } = await bodyOf(portal.administrador.post(`/api/users/${person.id}/reset-link`));
  await bodyOf(resetWith(portal, url));
  await expectRefusal(portal.login(person.username, NEW_PASSWORD), 401, 'totp_required');
});

it('is turned off with the password', async () => {
  const { person } = await protectedPerson();
  await expectRefusal(disable(person, 'otra'), 400, 'invalid_input');
  await bodyOf(disable(person));
  await bodyOf(login(person));
});

it('can be required of a role, whichever role its holder acts as', async () => {
  const person = await portal.signedIn(['corrector', 'presentador']);
  await bodyOf(portal.administrador.patch('/api/settings').send({ totpRoles: ['corrector'] }));
  await expectRefusal(
    person.get('/api/proyectos').set('X-Active-Role', 'presentador'),
    403,
    'totp_setup_required',
  );
  expect((await bodyOf(person.get('/api/user'))).totpRequired).toBe(true);
  await enableTotp(portal, person);
  await bodyOf(person.get('/api/proyectos'));
  await expectRefusal(disable(person), 409, 'totp_required');
});

it('is removed by another administrador, and its owner is told', async () => {
  const { person } = await protectedPerson('administrador');
  await expectRefusal(person.delete(`/api/users/${person.id}/totp`), 409, 'own_account');
  await bodyOf(portal.administrador.delete(`/api/users/${person.id}/totp`));
  await bodyOf(login(person));
  expect((await bodyOf(person.get('/api/notices'))).items[0].title).toContain('Se ha quitado');
});

it("is removed by the command line's recovery link, with the old sessions", async () => {
  const { person } = await protectedPerson('administrador');
  const token = tokenOf(await portal.app.get(InstallationService).issueLink());
  const account = newcomer({ email: person.email, password: NEW_PASSWORD });
  const { user } = await bodyOf(postPublic(portal, 'installation', { ...account, token }));
  expect(user).toMatchObject({ id: person.id, totpEnabled: false });
  await expectRefusal(person.get('/api/user'), 401, 'unauthenticated');
  await bodyOf(portal.login(account.username, NEW_PASSWORD));
});

it("gives an address that an authenticator can read, though the portal's title has a colon", async () => {
  await bodyOf(portal.administrador.patch('/api/settings').send({ title: 'Red FP: Canarias' }));
  const person = await portal.signedIn('presentador');
  const { uri } = await bodyOf(person.post('/api/user/totp').send({ currentPassword: PASSWORD }));
  expect(URI.parse(uri)).toMatchObject({ issuer: 'Red FP - Canarias', label: person.email });
});

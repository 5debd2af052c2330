import { beforeAll, describe, expect, it } from '@jest/globals';
import { isProvedForStaff } from '#model/users/address';
import { User } from '#model/users/user.entity';
import type { Role } from '#platform/access/roles';
import { Throttle } from '#users/throttle.service';
import {
  accept,
  accountOf,
  appCode,
  enableTotp,
  invite,
  NEW_PASSWORD,
  newcomer,
  postPublic,
  resetWith,
  saveProfile,
  tokenOf,
  updateUser,
} from './support/accounts.js';
import { type Agent, bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { NOW, PASSWORD, PUBLIC_URL, usePortal } from './support/portal.js';
import { useIdentityProvider, type Visit } from './support/sso.js';

const { provider, environment, replyFor, visitAs } = useIdentityProvider();
const portal = usePortal({ environment });

const DOMAIN = 'educa.example.org';
const configure = (changes: object) =>
  bodyOf(portal.administrador.patch('/api/settings').send(changes));
const later = (minutes: number) => portal.clock.set(new Date(Date.parse(NOW) + minutes * 60_000));
const CHOSEN = { newPassword: NEW_PASSWORD, confirmPassword: NEW_PASSWORD };

beforeAll(() => configure({ registrationDomains: [DOMAIN] }));

/** Makes an account at the provider, and returns its subject. */
function identity(email?: string, claims: object = {}): string {
  const subject = `sujeto-${provider.accounts.size + 1}`;
  email ??= `${subject}@${DOMAIN}`;
  provider.accounts.set(subject, { email, email_verified: true, given_name: 'Iria', ...claims });
  return subject;
}

async function login(subject: string, body: object = {}, browser = portal.anonymous()) {
  await visitAs(browser, subject);
  return browser.post('/api/sso/login').send(body);
}

async function enter(subject: string, visit?: Visit): Promise<Person> {
  const browser = portal.anonymous();
  await visitAs(browser, subject, visit);
  const { id, username, email } = (await bodyOf(browser.post('/api/sso/login').send({}))).user;
  return Object.assign(browser, { id, username, email });
}

async function link(person: Agent, subject: string) {
  await visitAs(person, subject);
  return person.post('/api/sso/link');
}

async function confirm(person: Agent, subject: string, visit: Visit = { fresh: true }) {
  await visitAs(person, subject, visit);
  return person.post('/api/sso/confirmation');
}

/** An account with a password, whose identity has another address. */
async function linked(role: Role = 'presentador') {
  const [person, subject] = [await portal.signedIn(role), identity()];
  await bodyOf(link(person, subject));
  return { person, subject };
}

describe('a visit to the provider', () => {
  it('uses PKCE, a state and a nonce, whatever the query of its link says', async () => {
    const { status, headers } = await portal.anonymous().get('/api/sso/start?code=1&error=2');
    expect(status).toBe(302);
    expect(Object.fromEntries(new URL(headers.location).searchParams)).toEqual({
      ...{ client_id: 'red-fp', response_type: 'code', scope: 'openid email profile' },
      redirect_uri: `${PUBLIC_URL}/api/sso/callback`,
      code_challenge_method: 'S256',
      code_challenge: expect.stringMatching(/^.{43}$/),
      state: expect.stringMatching(/^.{43}$/),
      nonce: expect.stringMatching(/^.{43}$/),
    });
  });

  it.each<[string, Visit]>([
    ['a wrong state', { onTheWayBack: (query) => query.set('state', 'otro') }],
    ['no state', { onTheWayBack: (query) => query.delete('state') }],
    ['no code', { onTheWayBack: (query) => query.delete('code') }],
    ['another issuer', { onTheWayBack: (query) => query.set('iss', 'http://127.0.0.1') }],
    ['a wrong nonce', { onTheWayOut: (query) => query.set('nonce', 'otro') }],
    ['a wrong challenge', { onTheWayOut: (query) => query.set('code_challenge', 'a'.repeat(43)) }],
  ])('with %s signs nobody in', async (_fault, visit) => {
    const browser = portal.anonymous();
    expect(await visitAs(browser, identity(), visit)).toBe('/auth/sso?fallo=invalid');
    await expectRefusal(browser.post('/api/sso/login').send({}), 400, 'sso_expired');
  });

  it('is refused if the ID token is not as the provider signed it', async () => {
    provider.forge = (token) => {
      const [head, claims, signature] = token.split('.');
      const changed = {
        ...JSON.parse(Buffer.from(claims, 'base64url').toString()),
        email: 'a@b.es',
      };
      return [head, Buffer.from(JSON.stringify(changed)).toString('base64url'), signature].join(
        '.',
      );
    };
    expect(await visitAs(portal.anonymous(), identity())).toBe('/auth/sso?fallo=invalid');
  });

  it('works once, in the browser that began it, and for five minutes', async () => {
    const [browser, other] = [portal.anonymous(), portal.anonymous()];
    const reply = await replyFor(browser, identity());
    await other.get('/api/sso/start');
    const ends = [await other.get(reply), await browser.get(reply), await browser.get(reply)];
    expect(ends.map(({ headers }) => headers.location)).toEqual([
      '/auth/sso?fallo=invalid',
      '/auth/sso',
      '/auth/sso?fallo=invalid',
    ]);
    await expectRefusal(browser.get('/api/user'), 401, 'unauthenticated');
    later(5);
    await expectRefusal(browser.post('/api/sso/login').send({}), 400, 'sso_expired');
  });

  it('is limited by address, with room for a whole school', async () => {
    const [throttle, key] = [portal.app.get(Throttle), ['sso', '127.0.0.1'] as ['sso', string]];
    await throttle.clear(key);
    await throttle.add(key, 1999, 60_000);
    expect((await portal.anonymous().get('/api/sso/start')).status).toBe(302);
    for (const step of ['start', 'callback'])
      await expectRefusal(portal.anonymous().get(`/api/sso/${step}`), 429, 'too_many_attempts');
    await throttle.clear(key);
  });

  it('says when the provider is down, and an administrador still gets in with a password', async () => {
    const { person, subject } = await linked('administrador');
    const browser = portal.anonymous();
    const reply = await replyFor(browser, subject);
    provider.isDown = true;
    expect((await browser.get(reply)).headers.location).toBe('/auth/sso?fallo=unavailable');
    expect((await browser.get('/api/sso/start?popup=true')).headers.location).toBe(
      '/auth/sso?ventana=true&fallo=unavailable',
    );
    await bodyOf((await portal.signIn(person.username)).get('/api/settings'));
    await bodyOf(updateUser(portal.administrador, person, { isActive: false }));

    provider.isDown = false;
    expect(await visitAs(browser, identity())).toBe('/auth/sso');
  });
});

describe('someone new', () => {
  it('of an allowed domain becomes a presentador, whatever roles the provider claims', async () => {
    const subject = identity(`Iria.Sosa@${DOMAIN}`, {
      family_name: 'Sosa',
      roles: ['administrador'],
    });
    const person = await enter(subject);
    expect(await bodyOf(person.get('/api/user'))).toMatchObject({
      ...{ username: 'iria.sosa', firstName: 'Iria', lastName: 'Sosa', roles: ['presentador'] },
      ...{ emailProved: true, hasPassword: false, sso: { email: `iria.sosa@${DOMAIN}` } },
    });
    await expectRefusal(person.post('/api/sso/login').send({}), 400, 'sso_expired');
    await expectRefusal(portal.login('iria.sosa'), 401, 'invalid_credentials');
    expect((await enter(subject)).id).toBe(person.id);
    expect((await enter(identity(`iria.sosa+@${DOMAIN}`))).username).toBe('iria.sosa2');
  });

  it.each([
    ['nadie@example.com', {}, 'sso_no_account'],
    [`nadie@alumnado.${DOMAIN}`, {}, 'sso_no_account'],
    [`nadie@${DOMAIN}`, { email_verified: false }, 'sso_unverified'],
    [`nadie@${DOMAIN}`, { email_verified: undefined }, 'sso_unverified'],
  ])('with %s and %j gets no account', async (email, claims, code) => {
    await expectRefusal(login(identity(email, claims)), 403, code);
    expect((await bodyOf(portal.administrador.get('/api/users?q=nadie'))).total).toBe(0);
  });

  it('who was invited enters by their verified address, which voids the link', async () => {
    const account = newcomer();
    const { url } = await bodyOf(invite(portal.coordinador, account, ['evaluador']));
    const { user } = await bodyOf(login(identity(account.email)));
    expect(user).toMatchObject({ roles: ['evaluador'], hasPassword: false });
    const byLink = postPublic(portal, 'invitation', { ...account, token: tokenOf(url) });
    await expectRefusal(byLink, 404, 'invalid_link');
  });

  it("whose address is not verified, as in Entra, enters with an invitation's link, once", async () => {
    const account = newcomer();
    const invitation = tokenOf((await bodyOf(invite(portal.coordinador, account))).url);
    const subject = identity(account.email, { email_verified: undefined });
    await expectRefusal(login(subject), 403, 'sso_unverified');
    await expectRefusal(login((await linked()).subject, { invitation }), 409, 'sso_taken');
    const { user } = await bodyOf(login(subject, { invitation }));
    expect((await enter(subject)).id).toBe(user.id);
    await expectRefusal(login(identity(), { invitation }), 404, 'invalid_link');
  });
});

describe('an existing account', () => {
  it('is joined by an address that both sides have proved, and its owner is told', async () => {
    const person = await portal.signedIn('evaluador');
    await expectRefusal(
      login(identity(person.email, { email_verified: false })),
      403,
      'sso_unverified',
    );
    const { user } = await bodyOf(login(identity(person.email)));
    expect(user).toMatchObject({ id: person.id, roles: ['evaluador'], hasPassword: true });
    expect(await noticesOf(person, 'Has vinculado')).toHaveLength(1);
  });

  it("that rests on a coordinador's word does not become fit for staff by being joined", async () => {
    const account = newcomer();
    const invitation = await bodyOf(invite(portal.coordinador, account));
    const { id } = await accept(portal, invitation, account);
    expect((await enter(identity(account.email))).id).toBe(id);
    const user = await portal.database.manager.findOneByOrFail(User, { id });
    expect(isProvedForStaff(user)).toBe(false);
  });

  it('is not joined by an address that it has only typed', async () => {
    const email = `ajena@${DOMAIN}`;
    await bodyOf(saveProfile(await portal.signedIn('presentador'), { email }));
    await expectRefusal(login(identity(email)), 403, 'sso_unproved');
  });

  it('follows its subject when the address changes, and not whoever gets the old one', async () => {
    const subject = identity();
    const person = await enter(subject);
    const colleague = await portal.signedIn('coordinador');
    provider.accounts.set(subject, { email: colleague.email, email_verified: true });
    expect((await bodyOf(login(subject))).user).toMatchObject({
      ...{ id: person.id, email: person.email, roles: ['presentador'] },
      sso: { email: colleague.email },
    });
    await expectRefusal(login(identity(person.email)), 403, 'sso_other_identity');
  });

  it('that is deactivated stays shut, linked or not', async () => {
    const [{ person, subject }, unlinked] = [await linked(), await portal.signedIn('presentador')];
    for (const one of [person, unlinked])
      await bodyOf(updateUser(portal.administrador, one, { isActive: false }));
    for (const one of [subject, identity(unlinked.email)]) {
      const { message } = await expectRefusal(login(one), 401, 'invalid_credentials');
      expect(message).toContain('desactivada');
    }
  });

  it('is asked for its second factor, before anything is linked', async () => {
    const person = await portal.signedIn('presentador');
    const { secret } = await enableTotp(portal, person);
    const [browser, subject] = [portal.anonymous(), identity(person.email)];
    const send = (code: string) => browser.post('/api/sso/login').send({ code });
    await expectRefusal(login(subject, {}, browser), 401, 'totp_required');
    await expectRefusal(send('mal'), 401, 'invalid_totp');
    expect((await bodyOf(person.get('/api/user'))).sso).toBeUndefined();
    expect((await bodyOf(send(appCode(portal, secret, 1)))).user.id).toBe(person.id);
    await expectRefusal(login(subject), 401, 'totp_required');
  });

  it('must set up a second factor that its role requires, and needs no password for it', async () => {
    const person = await enter(identity(), { fresh: true });
    await bodyOf(updateUser(portal.administrador, person, { roles: ['corrector'] }));
    await configure({ totpRoles: ['corrector'] });
    for (const path of ['/api/proyectos', '/api/user/data'])
      await expectRefusal(person.get(path), 403, 'totp_setup_required');
    const { secret } = await bodyOf(person.post('/api/user/totp').send({}));
    await bodyOf(person.post('/api/user/totp/confirm').send({ code: appCode(portal, secret) }));
    await bodyOf(person.get('/api/proyectos'));
  });

  it('is the only one that a page with unsaved work lets back in', async () => {
    const { person, subject } = await linked();
    const { username } = person;
    await expectRefusal(login((await linked()).subject, { username }), 403, 'sso_other_account');
    await expectRefusal(login(identity(), { username }), 403, 'sso_other_account');
    expect((await bodyOf(login(subject, { username }))).user.id).toBe(person.id);
  });

  it('waits out maintenance, and nobody registers during it', async () => {
    const { subject } = await linked();
    const maintain = (enabled: boolean) =>
      bodyOf(portal.administrador.put('/api/maintenance').send({ enabled, message: 'Obras' }));
    await maintain(true);
    const replies = [await login(subject), await login(identity())];
    await maintain(false);
    expect(replies.map(({ status }) => status)).toEqual([503, 503]);
  });
});

describe('linking from inside an account', () => {
  it('takes any address, after a recent sign-in, and gives each side one of the other', async () => {
    const person = await portal.signedIn('presentador');
    const subject = identity('otra@example.com', { email_verified: false });
    await expectRefusal(person.post('/api/sso/link'), 400, 'sso_expired');
    later(16);
    await expectRefusal(link(person, subject), 403, 'recent_sign_in_required');
    await bodyOf(person.post('/api/user/confirmation').send({ currentPassword: PASSWORD }));
    await bodyOf(person.post('/api/sso/link'));
    await bodyOf(link(person, subject));
    expect(await noticesOf(person, 'Has vinculado')).toHaveLength(1);
    expect(await enter(subject)).toMatchObject({ id: person.id, email: person.email });

    await expectRefusal(link(person, identity()), 409, 'sso_linked');
    await expectRefusal(link(await portal.signedIn('presentador'), subject), 409, 'sso_taken');
  });

  it('gives an identity to one of two accounts that ask at once', async () => {
    const people = [await portal.signedIn('presentador'), await portal.signedIn('presentador')];
    const subject = identity();
    for (const person of people) await visitAs(person, subject);
    const replies = await Promise.all(people.map((person) => person.post('/api/sso/link')));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('is undone only by someone who has a password', async () => {
    const person = await enter(identity(), { fresh: true });
    await expectRefusal(person.delete('/api/sso/link'), 409, 'only_way_in');
    await bodyOf(person.post('/api/user/password').send(CHOSEN));
    await expectRefusal(person.post('/api/user/password').send(CHOSEN), 409, 'has_password');
    await bodyOf(person.delete('/api/sso/link'));
    await expectRefusal(person.delete('/api/sso/link'), 404, 'not_found');
    const { user } = await bodyOf(portal.login(person.username, NEW_PASSWORD));
    expect([user.hasPassword, user.sso]).toEqual([true, undefined]);
  });

  it('is undone by a password reset, and by deleting the account', async () => {
    const [reset, gone] = [await linked(), await linked()];
    const { url } = await bodyOf(
      portal.administrador.post(`/api/users/${reset.person.id}/reset-link`),
    );
    await bodyOf(resetWith(portal, url));
    await bodyOf(gone.person.delete('/api/users/profile'));
    expect(await portal.dump()).not.toMatch(new RegExp(`${gone.subject}\\b`));
    expect((await enter(reset.subject)).id).not.toBe(reset.person.id);
  });
});

describe('an account with no password', () => {
  it('confirms who it is by signing in again at the provider', async () => {
    const subject = identity();
    const person = await enter(subject);
    const token = { name: 'Web', role: 'presentador', readOnly: true, expiresOn: '2026-03-31' };
    const createToken = () => person.post('/api/user/tokens').send(token);
    // The provider may have let it in without asking anything.
    for (const send of [createToken, () => person.post('/api/user/password').send(CHOSEN)])
      await expectRefusal(send(), 403, 'recent_sign_in_required');
    await expectRefusal(confirm(person, subject, {}), 400, 'sso_not_fresh');
    await expectRefusal(confirm(person, identity()), 403, 'sso_other_account');
    const unasked: Visit = {
      fresh: true,
      onTheWayOut: (query) => ['prompt', 'max_age'].forEach((name) => query.delete(name)),
    };
    await expectRefusal(confirm(person, subject, unasked), 400, 'sso_expired');
    await bodyOf(confirm(person, subject));
    await bodyOf(createToken());
  });

  it('does not count as the administrador who must remain', async () => {
    const person = await enter(identity());
    await bodyOf(updateUser(portal.administrador, person, { roles: ['administrador'] }));
    const demotion = updateUser(person, portal.administrador, { roles: ['coordinador'] });
    await expectRefusal(demotion, 409, 'last_administrador');
    expect((await accountOf(portal, person)).status).toBe('active');
  });
});

it('works with a provider that takes the secret only in a header, and puts the address in its token', async () => {
  provider.admit(PUBLIC_URL, {
    clientAuthMethods: ['client_secret_basic'],
    conformIdTokenClaims: false,
  });
  expect((await enter(identity(`basica@${DOMAIN}`))).username).toBe('basica');
});

it('forgets the identities of a provider that the portal no longer uses', async () => {
  const { person } = await linked();
  await portal.database.query(`UPDATE sso_identity SET issuer = 'https://anterior.test/'`);
  expect((await bodyOf(person.get('/api/user'))).sso).toBeUndefined();
  await bodyOf(link(person, identity()));
});

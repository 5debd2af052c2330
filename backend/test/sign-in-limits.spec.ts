import { describe, expect, it } from '@jest/globals';
import { createCode, enableTotp, NEW_PASSWORD, postPublic, tokenOf } from './support/accounts.js';
import { type Agent, bodyOf, expectRefusal } from './support/http.js';
import { PASSWORD, usePortal } from './support/portal.js';

const portal = usePortal();
const SCHOOL = { 'X-Forwarded-For': '192.0.2.1' };
const HOME = { 'X-Forwarded-For': '192.0.2.2' };

/** How many of some parallel attempts got each status. */
async function tally(times: number, attempt: () => PromiseLike<{ status: number }>) {
  const counts: Record<number, number> = {};
  for (const { status } of await Promise.all(Array.from({ length: times }, attempt)))
    counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

describe('throttling', () => {
  it('stops guesses at one account from one address, and nobody else', async () => {
    const { username } = await portal.signedIn('presentador');
    expect(await tally(13, () => portal.login(username, 'otra').set(SCHOOL))).toEqual({
      401: 10,
      429: 3,
    });
    await bodyOf(portal.login(username).set(HOME));
    await bodyOf(portal.login(portal.coordinador.username).set(SCHOOL));
    const reply = await portal.login(username.toUpperCase()).set(SCHOOL);
    await expectRefusal(reply, 429, 'too_many_attempts');
    expect(reply.headers['retry-after']).toBe('900');
    await portal.travelTo('2026-03-02T10:15:00Z');
    await bodyOf(portal.login(username).set(SCHOOL));
  });

  it('never locks out a browser that has signed in before, even at the same address', async () => {
    const [person, other] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('visitante'),
    ];
    const { username } = person;
    const from = (browser: Agent, password = PASSWORD) =>
      browser.post('/api/login').set(SCHOOL).send({ username, password });
    await bodyOf(person.post('/api/logout'));
    await bodyOf(person.post('/api/login').send({ username: other.username, password: PASSWORD }));
    await tally(11, () => portal.login(username, 'otra').set(SCHOOL));
    await expectRefusal(from(other), 429, 'too_many_attempts');
    await bodyOf(from(person));
    expect(await tally(11, () => from(person, 'otra'))).toEqual({ 401: 10, 429: 1 });
  });

  it('slows guesses spread over many addresses, but not its own browser or a reset link', async () => {
    const person = await portal.signedIn('presentador');
    const { username } = person;
    let address = 0;
    const guess = () =>
      portal.login(username, 'otra').set('X-Forwarded-For', `198.51.100.${++address}`);
    await tally(25, guess);
    await bodyOf(portal.login(username).set(HOME));
    expect(await tally(28, guess)).toEqual({ 401: 25, 429: 3 });
    await bodyOf(person.post('/api/login').send({ username, password: PASSWORD }));

    const { url } = await bodyOf(portal.administrador.post(`/api/users/${person.id}/reset-link`));
    const fresh = portal.anonymous();
    await bodyOf(
      fresh.post('/api/reset-password').send({ token: tokenOf(url), password: NEW_PASSWORD }),
    );
    await bodyOf(fresh.post('/api/login').send({ username, password: NEW_PASSWORD }));
  });

  it('treats an unknown account alike', async () => {
    expect(await tally(11, () => portal.login('nadie').set(SCHOOL))).toEqual({ 401: 10, 429: 1 });
  });

  it.each(['forgot-password', 'verify-email/resend'])('limits the mail of %s', async (path) => {
    const ask = () => postPublic(portal, path, { email: `${path.length}@example.org` });
    expect(await tally(6, () => ask().set(SCHOOL))).toEqual({ 200: 5, 429: 1 });
    await bodyOf(ask().set(HOME));
  });

  it('limits wrong codes, and still takes a right one', async () => {
    const check = (code: string) => postPublic(portal, 'verify-code', { code }).set(SCHOOL);
    expect(await tally(21, () => check('AAAAA'))).toEqual({ 404: 20, 429: 1 });
    await bodyOf(check((await bodyOf(createCode(portal.coordinador))).code));
  });

  it('limits guesses at the password from inside a session', async () => {
    const person = await portal.signedIn('visitante');
    expect(
      await tally(11, () => person.post('/api/user/totp').send({ currentPassword: 'otra' })),
    ).toEqual({ 400: 10, 429: 1 });
  });

  it('limits guesses at a second factor', async () => {
    const person = await portal.signedIn('visitante');
    await enableTotp(portal, person);
    const guess = () => portal.login(person.username, PASSWORD, 'no lo sé');
    for (let attempt = 0; attempt < 10; attempt += 1)
      await expectRefusal(guess(), 401, 'invalid_totp');
    await expectRefusal(guess().set(HOME), 429, 'too_many_attempts');
  });
});

describe('a session', () => {
  it('ends after two idle hours, whatever its browser polls', async () => {
    const [idle, busy] = [
      await portal.signedIn(['presentador', 'coordinador']),
      await portal.signedIn('presentador'),
    ];
    portal.clock.set(new Date('2026-03-02T11:59:00Z'));
    for (const poll of ['user', 'notices/unread', 'maintenance', 'portal', 'health', 'mail/state'])
      await bodyOf(idle.get(`/api/${poll}`));
    await bodyOf(busy.get('/api/proyectos'));
    portal.clock.set(new Date('2026-03-02T12:00:00Z'));
    await expectRefusal(idle.get('/api/user'), 401, 'unauthenticated');
    await bodyOf(busy.get('/api/user'));
  });

  it('gets a new id at each sign-in, in a cookie that works over http', async () => {
    const [first] = (await portal.login(portal.coordinador.username)).headers['set-cookie'];
    const Cookie = first.split(';')[0];
    const [second] = (await portal.login(portal.administrador.username).set({ Cookie })).headers[
      'set-cookie'
    ];
    expect(second.split(';')[0]).not.toBe(Cookie);
    expect(second).not.toContain('Secure');
    await expectRefusal(
      portal.anonymous().get('/api/user').set({ Cookie }),
      401,
      'unauthenticated',
    );
  });
});

it('asks for both credentials', async () => {
  const { message } = await expectRefusal(portal.login('ana', ''), 400, 'missing_credentials');
  expect(message).toBe('Por favor ingresa usuario y contraseña');
});

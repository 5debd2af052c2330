import { expect, it } from '@jest/globals';
import { createCode, NEW_PASSWORD, newcomer, postPublic, resetWith } from './support/accounts.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { PUBLIC_URL, usePortal } from './support/portal.js';

const portal = usePortal();
const check = (code: string) => postPublic(portal, 'verify-code', { code });
const register = (code: string, account = newcomer()) =>
  postPublic(portal, 'register', { code, ...account });
const listed = async (id: number) =>
  (await bodyOf(portal.coordinador.get('/api/registration-codes'))).items.find(
    (code) => code.id === id,
  );

it('registers with the role and centre of the code, and with no SMTP signs in at once', async () => {
  const { code, url } = await bodyOf(
    createCode(portal.coordinador, { educationalCenterId: portal.centerId }),
  );
  expect(url).toBe(`${PUBLIC_URL}/verify-code?codigo=${code}`);
  expect(await bodyOf(check(code))).toMatchObject({
    role: 'presentador',
    center: { id: portal.centerId },
  });
  const account = newcomer({ roles: ['administrador'], role: 'administrador' });
  expect(await bodyOf(register(code, account))).toEqual({ mustVerify: false });
  expect((await bodyOf(portal.login(account.username))).user).toMatchObject({
    roles: ['presentador'],
    educationalCenterId: portal.centerId,
    emailVerified: false,
  });
});

it('stores only the digest of a code, and forgives sloppy typing', async () => {
  const { code } = await bodyOf(createCode(portal.coordinador));
  const stored = await portal.dump();
  for (const form of [code, code.replaceAll('-', '')]) expect(stored).not.toContain(form);
  await bodyOf(check(` ${code.replaceAll('O', '0').replaceAll('-', ' ').toLowerCase()} `));
  await expectRefusal(check(code.slice(1)), 404, 'invalid_code');
});

it('gives no more accounts than uses to simultaneous registrations', async () => {
  const { id, code } = await bodyOf(createCode(portal.coordinador, { maxUses: 2 }));
  const replies = await Promise.all([1, 2, 3, 4, 5].map(() => register(code)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 404, 404, 404]);
  expect(await listed(id)).toMatchObject({ uses: 2, status: 'used_up' });
});

it('spends no use on a refused registration', async () => {
  const { id, code } = await bodyOf(createCode(portal.coordinador));
  const { username, email } = portal.coordinador;
  await expectRefusal(register(code, newcomer({ username })), 409, 'username_taken');
  await expectRefusal(register(code, newcomer({ email })), 409, 'email_taken');
  await expectRefusal(register(code, newcomer({ password: 'password' })), 400, 'invalid_input');
  expect((await listed(id)).uses).toBe(0);
});

it('takes a code until the end of its last day', async () => {
  const { id, code } = await bodyOf(createCode(portal.coordinador));
  await portal.travelTo('2026-03-10T23:59:59Z');
  await bodyOf(check(code));
  await portal.travelTo('2026-03-11T00:00:00Z');
  await expectRefusal(register(code), 404, 'invalid_code');
  expect((await listed(id)).status).toBe('expired');
});

it('revokes a code, and keeps its accounts', async () => {
  const { id, code } = await bodyOf(createCode(portal.coordinador));
  const account = newcomer();
  await bodyOf(register(code, account));
  await bodyOf(portal.coordinador.delete(`/api/registration-codes/${id}`));
  await expectRefusal(register(code), 404, 'invalid_code');
  expect((await listed(id)).status).toBe('revoked');
  await bodyOf(portal.login(account.username));
});

it.each([
  { role: 'administrador' },
  { expiresOn: '2026-03-01' },
  { maxUses: 0 },
  { educationalCenterId: 999 },
])('makes no code with %j', async (changes) => {
  const { fields } = await expectRefusal(
    createCode(portal.administrador, changes),
    400,
    'invalid_input',
  );
  expect(Object.keys(fields)).toEqual(Object.keys(changes));
});

it("keeps coordinadores' codes from a coordinador", async () => {
  await expectRefusal(
    createCode(portal.coordinador, { role: 'coordinador' }),
    403,
    'role_too_high',
  );
  const { id } = await bodyOf(createCode(portal.administrador, { role: 'coordinador' }));
  expect(await listed(id)).toBeUndefined();
  await expectRefusal(portal.coordinador.delete(`/api/registration-codes/${id}`), 404, 'not_found');
});

it('with no SMTP keeps mail for the administrador alone, whose reading is audited', async () => {
  const { administrador, coordinador } = portal;
  await bodyOf(postPublic(portal, 'forgot-password', { email: administrador.email }));
  expect(await bodyOf(coordinador.get('/api/mail/state'))).toEqual({
    configured: false,
    isPaused: false,
    failed: 0,
    stamp: expect.any(String),
    held: 0,
    queued: 1,
    problem: null,
  });
  expect((await bodyOf(coordinador.post('/api/mail/test'))).sent).toBe(false);
  const [id] = await idsOf(administrador.get('/api/mail?status=queued&q=restablece'));
  await expectRefusal(coordinador.get('/api/mail'), 403, 'forbidden');
  await expectRefusal(coordinador.post(`/api/mail/${id}/read`), 403, 'forbidden');
  const { text } = await bodyOf(administrador.post(`/api/mail/${id}/read`));
  expect(await idsOf(administrador.get('/api/rbac/audit?action=mail.read'))).toHaveLength(1);
  await bodyOf(resetWith(portal, /http\S+/.exec(text)![0]));
  const { user } = await bodyOf(portal.login(administrador.username, NEW_PASSWORD));
  expect(user.emailVerified).toBe(false);
});

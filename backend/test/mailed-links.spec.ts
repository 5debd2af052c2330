import { describe, expect, it } from '@jest/globals';
import {
  accept,
  accountOf,
  createCode,
  invite,
  NEW_PASSWORD,
  newcomer,
  postPublic,
  resetWith,
  saveProfile,
  setEmail,
  tokenOf,
} from './support/accounts.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { addCoauthor } from './support/people.js';
import { PUBLIC_URL, usePortal } from './support/portal.js';
import { completeDraft } from './support/projects.js';

const mailbox = useMailbox();
const portal = usePortal({ mailbox });
const forgot = (email: string) => postPublic(portal, 'forgot-password', { email });
const verifyEmail = (url: string) => postPublic(portal, 'verify-email', { token: tokenOf(url) });
const mailCount = async (email: string) =>
  (await idsOf(portal.administrador.get('/api/mail').query({ q: email }))).length;

async function register(account: object) {
  const { code } = await bodyOf(createCode(portal.coordinador));
  return bodyOf(postPublic(portal, 'register', { code, ...account }));
}

async function resetLink(email: string): Promise<string> {
  await bodyOf(forgot(email).set({ Host: 'otro.test', 'X-Forwarded-Host': 'otro.test' }));
  return mailbox.takeLink(email, 'Restablece');
}

describe('registering', () => {
  it('needs the mailed link, which works once, before signing in', async () => {
    const account = newcomer();
    expect(await register(account)).toEqual({ mustVerify: true });
    await expectRefusal(portal.login(account.username), 403, 'email_not_verified');
    const url = await mailbox.takeLink(account.email, 'Verifica');
    expect(url).toContain(`${PUBLIC_URL}/verificar-email?token=`);
    await expectRefusal(resetWith(portal, url), 404, 'invalid_link');
    await bodyOf(verifyEmail(url));
    await expectRefusal(verifyEmail(url), 404, 'invalid_link');
    expect((await bodyOf(portal.login(account.username))).user.emailVerified).toBe(true);
  });

  it('sends another link when the first has expired, and none to a stranger', async () => {
    const account = newcomer();
    await register(account);
    const first = await mailbox.takeLink(account.email, 'Verifica');
    await portal.travelTo('2026-03-04T10:00:01Z');
    await expectRefusal(verifyEmail(first), 404, 'invalid_link');
    for (const email of [account.email, 'nadie@example.org'])
      expect(await bodyOf(postPublic(portal, 'verify-email/resend', { email }))).toEqual({});
    await bodyOf(verifyEmail(await mailbox.takeLink(account.email, 'Verifica')));
    expect(await mailCount('nadie@example.org')).toBe(0);
  });

  it('is not shown as active while its mail has not come, and staff can put it right', async () => {
    const [account, right] = [newcomer(), newcomer().email];
    await register(account);
    const wrong = await mailbox.takeLink(account.email, 'Verifica');
    const [id] = await idsOf(
      portal.coordinador.get(`/api/users?status=invited&q=${account.email}`),
    );
    expect(await accountOf(portal, { id })).toMatchObject({
      status: 'invited',
      emailStatus: 'pending',
    });

    expect((await bodyOf(setEmail(portal.coordinador, { id }, right))).status).toBe('active');
    await expectRefusal(verifyEmail(wrong), 404, 'invalid_link');
    await mailbox.take(right, 'Tu correo está confirmado');
    await bodyOf(portal.login(right));
  });

  it('with an invitation waiting, ends in that account with the chosen name and password', async () => {
    const account = newcomer();
    const { userId } = await bodyOf(invite(portal.coordinador, account));
    await mailbox.take(account.email, 'Te han invitado');
    await register(account);
    const { text } = await mailbox.take(account.email, 'Te han invitado');
    expect(text).toContain('escribe de nuevo tu contraseña');
    const url = /http\S+/.exec(text!)![0];
    const invitee = await bodyOf(
      portal
        .anonymous()
        .get('/api/invitation')
        .query({ token: tokenOf(url) }),
    );
    expect(invitee.username).toBe(account.username);
    expect((await accept(portal, { url }, account)).id).toBe(userId);
  });

  it('takes its address from whoever typed it into a profile, with what was waiting for it', async () => {
    const [squatter, account] = [await portal.signedIn('presentador'), newcomer()];
    await bodyOf(saveProfile(squatter, { email: account.email }));
    const theirs = await mailbox.take(account.email, 'Verifica');
    expect(theirs.text).toContain(`«${squatter.username}»`);
    const draft = await completeDraft(portal);
    await bodyOf(addCoauthor(draft, account));
    await mailbox.take(account.email, 'Te esperan');

    await register(account);
    await bodyOf(verifyEmail(await mailbox.takeLink(account.email, 'Verifica')));
    await bodyOf((await portal.signIn(account.email)).get(draft.url));
    await expectRefusal(verifyEmail(/http\S+/.exec(theirs.text!)![0]), 404, 'invalid_link');
    await expectRefusal(squatter.get(draft.url), 404, 'not_found');
  });

  it('answers the same for a known address, and tells its owner', async () => {
    const account = newcomer({ email: portal.coordinador.email });
    expect(await register(account)).toEqual({ mustVerify: true });
    expect(await mailbox.takeLink(account.email, 'Ya tienes')).toBe(
      `${PUBLIC_URL}/forgot-password`,
    );
    await expectRefusal(portal.login(account.username), 401, 'invalid_credentials');
  });
});

describe('a reset link', () => {
  it('works once, and ends every session', async () => {
    const person = await portal.signedIn('presentador');
    const url = await resetLink(person.email);
    expect(url).toContain(`${PUBLIC_URL}/reset-password?token=`);
    expect(
      await bodyOf(
        portal
          .anonymous()
          .get('/api/reset-password')
          .query({ token: tokenOf(url) }),
      ),
    ).toEqual({ firstName: 'Nombre', email: person.email });
    await expectRefusal(resetWith(portal, url, '12345678'), 400, 'invalid_input');
    const replies = await Promise.all([resetWith(portal, url), resetWith(portal, url)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    await expectRefusal(person.get('/api/user'), 401, 'unauthenticated');
    await expectRefusal(portal.login(person.username), 401, 'invalid_credentials');
    await bodyOf(portal.login(person.username, NEW_PASSWORD));
    await mailbox.take(person.email, 'Tu contraseña ha cambiado');
  });

  it('lasts an hour', async () => {
    const url = await resetLink((await portal.signedIn('presentador')).email);
    await portal.travelTo('2026-03-02T11:00:00Z');
    await expectRefusal(resetWith(portal, url), 404, 'invalid_link');
  });

  it('is asked for with the same reply whether or not there is an account', async () => {
    const [known, unknown] = [
      await forgot(portal.coordinador.email),
      await forgot('nadie@example.org'),
    ];
    expect([unknown.status, unknown.text]).toEqual([200, known.text]);
    expect(await mailCount('nadie@example.org')).toBe(0);
  });

  it('goes to a changed address only once it is verified, and the old one is told', async () => {
    const person = await portal.signedIn('presentador');
    const earlier = await resetLink(person.email);
    const email = 'cambiada@example.org';
    expect(await bodyOf(saveProfile(person, { email }))).toMatchObject({
      email,
      emailVerified: false,
    });
    expect((await mailbox.take(person.email, 'El correo de tu cuenta')).text).toContain(email);
    await expectRefusal(resetWith(portal, earlier), 404, 'invalid_link');
    await bodyOf(forgot(email));
    expect(await mailCount(email)).toBe(1);
    await bodyOf(verifyEmail(await mailbox.takeLink(email, 'Verifica')));
    await bodyOf(resetWith(portal, await resetLink(email)));
  });
});

it.each([true, false])(
  'verifies an invited address only by its mailed link (%s)',
  async (mailed) => {
    const account = newcomer();
    const copied = await bodyOf(
      portal.coordinador.post('/api/users/invitations').send({ ...account, roles: ['evaluador'] }),
    );
    const sent = await mailbox.takeLink(account.email, 'invitado');
    const accept = (url: string) =>
      postPublic(portal, 'invitation', { ...account, token: tokenOf(url) });
    expect((await bodyOf(accept(mailed ? sent : copied.url))).user.emailVerified).toBe(mailed);
    await expectRefusal(accept(mailed ? copied.url : sent), 404, 'invalid_link');
  },
);

it('tells a new co-author who invites them, and to activate their account first', async () => {
  const { owner, url } = await completeDraft(portal);
  const { email, firstName, lastName } = newcomer();
  await bodyOf(owner.post(`${url}/coauthors`).send({ email, firstName, lastName }));
  expect((await mailbox.take(email, 'Te han invitado al portal')).text).toContain(
    `Nombre ${owner.username} te invita al portal, como presentador.`,
  );
  expect((await mailbox.take(email, 'Te han invitado a redactar')).text).toContain('activa antes');
});

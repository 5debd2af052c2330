import { TOTP } from 'otpauth';
import { bodyOf, type Person } from './http.js';
import { PASSWORD, type TestPortal } from './portal.js';

export const NEW_PASSWORD = 'otra frase muy distinta';

let newcomers = 0;

export function tokenOf(url: string): string | null {
  return new URL(url).searchParams.get('token');
}

export function newcomer(changes: object = {}) {
  const username = `nueva${++newcomers}`;
  const email = `${username}@example.org`;
  return { username, email, firstName: 'Iria', lastName: 'Sosa', password: PASSWORD, ...changes };
}

export function createCode(by: Person, changes: object = {}) {
  const terms = { label: 'Claustro', role: 'presentador', maxUses: 5, expiresOn: '2026-03-10' };
  return by.post('/api/registration-codes').send({ ...terms, ...changes });
}

/** With no session. */
export function postPublic(portal: TestPortal, path: string, body: object) {
  return portal.anonymous().post(`/api/${path}`).send(body);
}

export function resetWith(portal: TestPortal, url: string, password = NEW_PASSWORD) {
  return postPublic(portal, 'reset-password', { token: tokenOf(url), password });
}

export function updateUser(by: Person, { id }: { id: number }, changes: object) {
  return by.patch(`/api/users/${id}`).send(changes);
}

export function saveProfile(person: Person, changes: object = {}) {
  const profile = {
    firstName: 'Ana',
    lastName: 'Pérez',
    email: person.email,
    phone: '922 000 000',
  };
  return person.put('/api/users/profile').send({ ...profile, ...changes });
}

/** What an authenticator app shows, some 30-second steps from now. */
export function appCode({ clock }: TestPortal, secret: string, steps = 0): string {
  return new TOTP({ secret }).generate({ timestamp: clock.wallNow().getTime() + steps * 30_000 });
}

export async function enableTotp(portal: TestPortal, person: Person) {
  const { secret } = await bodyOf(
    person.post('/api/user/totp').send({ currentPassword: PASSWORD }),
  );
  const { recoveryCodes } = await bodyOf(
    person.post('/api/user/totp/confirm').send({ code: appCode(portal, secret) }),
  );
  return { secret, recoveryCodes };
}

type Newcomer = ReturnType<typeof newcomer>;

export function invite(by: Person, account: Newcomer, roles = ['presentador']) {
  return by.post('/api/users/invitations').send({ ...account, roles });
}

/** Opens the account with an invitation's link, and signs in. */
export async function accept(portal: TestPortal, { url }: { url: string }, account: Newcomer) {
  await bodyOf(postPublic(portal, 'invitation', { ...account, token: tokenOf(url) }));
  return portal.signIn(account.username);
}

/** With a code, on a portal with no mail. */
export async function registered(portal: TestPortal, account: Newcomer) {
  const { code } = await bodyOf(createCode(portal.coordinador));
  await bodyOf(postPublic(portal, 'register', { ...account, code }));
  return portal.signIn(account.username);
}

export function importPeople(by: Person, rows: (Newcomer & { roles: string })[], options = {}) {
  const lines = rows.map((row) => [row.email, row.firstName, row.lastName, row.roles].join(';'));
  const file = Buffer.from(['Correo;Nombre;Apellidos;Roles', ...lines].join('\n'));
  return by.post('/api/users/import').query(options).attach('file', file, 'personas.csv');
}

export function setEmail(by: Person, { id }: { id: number }, email: string) {
  return by.put(`/api/users/${id}/email`).send({ email });
}

/** As Usuarios shows it to the administrador. */
export function accountOf({ administrador }: TestPortal, { id }: { id: number }) {
  return bodyOf(administrador.get(`/api/users/${id}/account`));
}

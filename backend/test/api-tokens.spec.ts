import { describe, expect, it } from '@jest/globals';
import type { Role } from '#platform/access/roles';
import { NEW_PASSWORD, updateUser } from './support/accounts.js';
import { csvOf } from './support/downloads.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { OPERATIONS, pathWith } from './support/operations.js';
import { NOW, PASSWORD, usePortal } from './support/portal.js';
import { completeDraft, submittedProject } from './support/projects.js';

const portal = usePortal();

function create(person: Person, role: Role, changes: object = {}) {
  const input = {
    name: 'Intranet',
    role,
    readOnly: false,
    expiresOn: '2026-03-31',
    currentPassword: PASSWORD,
  };
  return person.post('/api/user/tokens').send({ ...input, ...changes });
}

const bearing = (token: string) => portal.anonymous().auth(token, { type: 'bearer' });

async function programOf(person: Person, role: Role, changes?: object) {
  const { id, token } = await bodyOf(create(person, role, changes));
  return Object.assign(bearing(token), { id, token });
}

describe('a token', () => {
  it('acts in its one role, is audited, and is stored only as a hash', async () => {
    const others = await submittedProject(portal);
    const owner = await portal.signedIn(['coordinador', 'presentador']);
    const own = await completeDraft(portal, { owner });
    const program = await programOf(owner, 'presentador');

    const submitted = await program.post(`${own.url}/submit`);
    expect([submitted.status, submitted.headers['set-cookie']]).toEqual([200, undefined]);
    await expectRefusal(program.get(others.url), 404, 'not_found');
    await expectRefusal(
      program.get(others.url).set('X-Active-Role', 'coordinador'),
      403,
      'role_not_held',
    );
    // With the owner's cookie too, as Swagger UI sends it.
    await expectRefusal(
      owner.get(others.url).auth(program.token, { type: 'bearer' }),
      404,
      'not_found',
    );

    const [entry] = await portal.database.query(
      `SELECT role, details FROM audit_entry WHERE action = 'proyecto.presentar' AND project_id = $1`,
      [own.id],
    );
    expect(entry).toMatchObject({ role: 'presentador', details: { tokenId: program.id } });
    const listed = await bodyOf(owner.get('/api/user/tokens'));
    expect(listed).toMatchObject([
      { name: 'Intranet', lastUsedAt: '2026-03-02T10:00:00.000Z', fault: null },
    ]);
    expect(JSON.stringify(listed) + (await portal.dump())).not.toContain(program.token.slice(6));
  });

  it('that is read-only changes nothing, and none reaches the account', async () => {
    const owner = await portal.signedIn('administrador');
    const [reader, writer] = [
      await programOf(owner, 'administrador', { readOnly: true }),
      await programOf(owner, 'administrador'),
    ];
    for (const operation of OPERATIONS.filter(({ needsSession }) => needsSession)) {
      const { id, method, roles } = operation;
      const path = pathWith(operation);
      if (id === 'getCurrentUser') expect((await bodyOf(reader.get(path))).id).toBe(owner.id);
      else if (!roles) await expectRefusal(writer[method](path), 403, 'session_required');
      else if (method !== 'get') await expectRefusal(reader[method](path), 403, 'read_only_token');
    }
    await bodyOf(reader.get('/api/proyectos'));
  });

  it('works only while its owner holds the role', async () => {
    const owner = await portal.signedIn(['coordinador', 'visitante']);
    const program = await programOf(owner, 'coordinador');
    await bodyOf(updateUser(portal.administrador, owner, { roles: ['visitante'] }));
    await expectRefusal(program.get('/api/convocatorias'), 403, 'role_not_held');
    expect((await bodyOf(owner.get('/api/user/tokens')))[0].fault).toBe('Ya no tienes ese rol');
  });

  it('lasts through its last day', async () => {
    const program = await programOf(await portal.signedIn('visitante'), 'visitante', {
      expiresOn: '2026-03-10',
    });
    await portal.travelTo('2026-03-10T23:59:00Z');
    await bodyOf(program.get('/api/convocatorias'));
    await portal.travelTo('2026-03-11T00:00:00Z');
    await expectRefusal(program.get('/api/convocatorias'), 401, 'invalid_token');
  });

  const newPassword = {
    currentPassword: PASSWORD,
    newPassword: NEW_PASSWORD,
    confirmPassword: NEW_PASSWORD,
  };
  it.each<[string, (owner: Person, id: number) => PromiseLike<any>]>([
    ['revoking it', (owner, id) => owner.delete(`/api/user/tokens/${id}`)],
    ['a new password', (owner) => owner.post('/api/users/change-password').send(newPassword)],
    ['deactivation', (owner) => updateUser(portal.administrador, owner, { isActive: false })],
    ['deleting the account', (owner) => owner.delete('/api/users/profile')],
  ])('ends with %s', async (_name, end) => {
    const owner = await portal.signedIn('visitante');
    const program = await programOf(owner, 'visitante');
    await expectRefusal(
      portal.administrador.delete(`/api/user/tokens/${program.id}`),
      404,
      'not_found',
    );
    await bodyOf(end(owner, program.id));
    await expectRefusal(program.get('/api/convocatorias'), 401, 'invalid_token');
  });

  it("of another role stops during maintenance, even if it is an administrador's", async () => {
    const owner = await portal.signedIn(['administrador', 'visitante']);
    const [visitor, admin] = [
      await programOf(owner, 'visitante'),
      await programOf(owner, 'administrador'),
    ];
    await bodyOf(admin.put('/api/maintenance').send({ enabled: true }));
    const { status } = await visitor.get('/api/convocatorias');
    await bodyOf(admin.put('/api/maintenance').send({ enabled: false }));
    expect(status).toBe(503);
  });
});

it.each([
  ['role', { role: 'administrador' }],
  ['expiresOn', { expiresOn: '2026-03-01' }],
  ['expiresOn', { expiresOn: '2027-03-03' }],
  ['currentPassword', { currentPassword: 'otra clave' }],
])('refuses to make one for its %s, given %j', async (field, changes) => {
  const owner = await portal.signedIn('visitante');
  const { fields } = await expectRefusal(create(owner, 'visitante', changes), 400, 'invalid_input');
  expect([Object.keys(fields), await bodyOf(owner.get('/api/user/tokens'))]).toEqual([[field], []]);
});

it('makes twenty for a person at most', async () => {
  const owner = await portal.signedIn('visitante');
  for (let made = 0; made < 20; made += 1) await bodyOf(create(owner, 'visitante'));
  await expectRefusal(create(owner, 'visitante'), 409, 'too_many_tokens');
});

it('takes a token after any number of spaces', async () => {
  const { token } = await programOf(await portal.signedIn('presentador'), 'presentador');
  await bodyOf(portal.anonymous().get('/api/proyectos').set('Authorization', `bearer   ${token}`));
});

it("does not fall back on the cookie after a bad token, but ignores a proxy's own scheme", async () => {
  const list = (header: string) =>
    portal.coordinador.get('/api/convocatorias').set('Authorization', header);
  for (const header of ['Bearer redfp_0', 'Bearer'])
    await expectRefusal(list(header), 401, 'invalid_token');
  await bodyOf(list('Basic cHJveHk6cHJveHk='));
});

it('lets an administrador find and revoke any token, and tells its owner', async () => {
  const { administrador } = portal;
  const owner = await portal.signedIn('visitante');
  const program = await programOf(owner, 'visitante', { name: 'Tablón' });
  await programOf(owner, 'visitante', { name: 'Tablón viejo', expiresOn: '2026-03-02' });
  await portal.travelTo('2026-03-03T10:00:00Z');
  expect(await bodyOf(administrador.get('/api/rbac/tokens?q=tablon'))).toEqual({
    total: 1,
    items: [
      {
        ...{ id: program.id, name: 'Tablón', role: 'visitante', readOnly: false, lastUsedAt: null },
        user: { id: owner.id, name: `Nombre ${owner.username}` },
        createdAt: '2026-03-02T10:00:00.000Z',
        expiresAt: expect.stringMatching(/^2026-03-31/),
      },
    ],
  });
  const [, row] = await csvOf(administrador.get('/api/exports/tokens?format=csv&q=tablon'));
  expect(row.slice(1, 4)).toEqual(['Tablón', 'Visitante', 'No']);

  const revoke = () => administrador.delete(`/api/rbac/tokens/${program.id}`);
  expect((await Promise.all([revoke(), revoke()])).map(({ status }) => status).sort()).toEqual([
    204, 404,
  ]);
  await expectRefusal(program.get('/api/user'), 401, 'invalid_token');
  expect(await noticesOf(owner, 'Un administrador ha revocado')).toHaveLength(1);
});

// The first is reserved a request at a time, and the second in shares that do not divide it.
it.each([10, 101])(
  'serves a token %i requests in a minute, and leaves the rest alone',
  async (limit) => {
    const allow = (tokenRequestsPerMinute: number) =>
      portal.administrador.patch('/api/settings').send({ tokenRequestsPerMinute });
    const owner = await portal.signedIn('visitante');
    const [busy, other] = [
      await programOf(owner, 'visitante'),
      await programOf(owner, 'visitante'),
    ];
    await expectRefusal(allow(0), 400, 'invalid_input');
    await bodyOf(allow(limit));

    const replies = await Promise.all(
      Array.from({ length: limit + 3 }, () => busy.get('/api/portal')),
    );
    const refused = replies.filter(({ status }) => status !== 200);
    expect(refused.map(({ headers }) => headers['retry-after'])).toEqual(['60', '60', '60']);
    const { message } = await expectRefusal(refused[0], 429, 'too_many_attempts');
    expect(message).toContain(`${limit} peticiones por minuto`);
    for (const caller of [other, owner]) await bodyOf(caller.get('/api/user'));

    portal.clock.set(new Date(Date.parse(NOW) + 60_000));
    await bodyOf(busy.get('/api/user'));
    await bodyOf(allow(6000));
  },
);

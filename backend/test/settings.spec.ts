import { afterEach, describe, expect, it } from '@jest/globals';
import { ROLES } from '#platform/access/roles';
import { draftConvocatoria, publishedConvocatoria } from './support/convocatorias.js';
import { type Agent, bodyOf, expectRefusal } from './support/http.js';
import { OPERATIONS, pathWith } from './support/operations.js';
import { usePortal } from './support/portal.js';
import { PDF } from './support/samples.js';

const portal = usePortal();
const update = (changes: object) => portal.administrador.patch('/api/settings').send(changes);
const describePortal = () => bodyOf(portal.anonymous().get('/api/portal'));

describe('maintenance', () => {
  const OPEN = [
    'finishSso',
    'getHealth',
    'getInstallation',
    'getLogo',
    'getMaintenance',
    'getPortal',
    'install',
    'listDemoAccounts',
    'login',
    'loginWithSso',
    'logout',
    'startSso',
  ];
  const set = (enabled: boolean, message?: string) =>
    bodyOf(portal.administrador.put('/api/maintenance').send({ enabled, message }));
  afterEach(() => set(false));

  it('closes all but a few operations to everyone but the administrador', async () => {
    const callers: Agent[] = [portal.anonymous()];
    for (const role of ROLES.filter((role) => role !== 'administrador'))
      callers.push(await portal.signedIn(role));
    await set(true, 'Volvemos a las 12.');
    // Signing out goes last, so that the rest are asked with a session.
    const operations = [...OPERATIONS].sort(
      (a, b) => Number(a.id === 'logout') - Number(b.id === 'logout'),
    );
    for (const operation of operations) {
      for (const { status, body } of await Promise.all(
        callers.map((caller) => caller[operation.method](pathWith(operation))),
      )) {
        if (OPEN.includes(operation.id)) expect([200, 400, 404]).toContain(status);
        else
          expect([operation.id, status, body.status, body.message]).toEqual([
            operation.id,
            503,
            'maintenance',
            'Volvemos a las 12.',
          ]);
      }
    }
  });

  it('lets only an administrador sign in and work, and ends no session', async () => {
    await set(true);
    const message = 'El sistema está en mantenimiento';
    expect(await bodyOf(portal.anonymous().get('/api/maintenance'))).toEqual({
      enabled: true,
      message,
      stamp: expect.any(String),
    });
    expect(await portal.login(portal.coordinador.username)).toMatchObject({
      status: 503,
      body: { status: 'maintenance', message },
    });
    await draftConvocatoria({ administrador: await portal.signIn(portal.administrador.username) });
    await set(false);
    await bodyOf(portal.coordinador.get('/api/users'));
  });
});

it('changes some settings and keeps the rest', async () => {
  await bodyOf(update({ title: 'Red Norte', contactEmail: 'ayuda@example.org' }));
  await bodyOf(update({ contactEmail: '' }));
  expect(await bodyOf(portal.administrador.get('/api/settings'))).toEqual({
    title: 'Red Norte',
    contactEmail: '',
    registrationDomains: [],
    tokenRequestsPerMinute: 6000,
    zone: 'Atlantic/Canary',
    territory: 'Isla',
    totpRoles: [],
    stamp: expect.any(String),
  });
  expect(await describePortal()).toMatchObject({ title: 'Red Norte', sendsMail: false });
});

it.each([
  { title: '' },
  { zone: 'Europe/Atlantis' },
  { contactEmail: 'ayuda' },
  { totpRoles: ['jefe'] },
])('refuses %j', async (changes) => {
  const { fields } = await expectRefusal(update(changes), 400, 'invalid_input');
  expect(Object.keys(fields)).toEqual(Object.keys(changes));
});

it('takes a small image as the logo, shows it to anyone, and removes it', async () => {
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const put = (bytes: Buffer, name: string) =>
    portal.administrador.put('/api/settings/logo').attach('file', bytes, name);
  await expectRefusal(put(PDF, 'logo.pdf'), 400, 'invalid_input');
  await expectRefusal(
    put(Buffer.concat([png, Buffer.alloc(1024 * 1024)]), 'logo.png'),
    400,
    'invalid_input',
  );
  await bodyOf(put(png, 'logo.png'));
  expect((await describePortal()).logoId).toEqual(expect.any(Number));
  expect(png.equals(await bodyOf(portal.anonymous().get('/api/portal/logo')))).toBe(true);
  await bodyOf(portal.administrador.delete('/api/settings/logo'));
  expect((await describePortal()).logoId).toBeNull();
  await expectRefusal(portal.anonymous().get('/api/portal/logo'), 404, 'not_found');
});

it('changes the zone only with no term running, and drafts keep their days', async () => {
  const draft = await draftConvocatoria(portal, { opensOn: '2026-06-01', closesOn: '2026-06-15' });
  await publishedConvocatoria(portal);
  await expectRefusal(update({ zone: 'Europe/Madrid' }), 409, 'terms_running');
  await portal.travelTo('2026-03-16T10:00:00Z');
  await bodyOf(update({ zone: 'Europe/Madrid' }));
  expect((await describePortal()).zone).toBe('Europe/Madrid');
  const [convocatoria] = await portal.database.query('SELECT * FROM convocatoria WHERE id = $1', [
    draft.id,
  ]);
  expect(convocatoria.opens_at.toISOString()).toMatch(/^2026-05-31T22:00:00/);
  expect(convocatoria.closes_at.toISOString()).toMatch(/^2026-06-15T21:59:59/);
});

import { expect, it } from '@jest/globals';
import { updateUser } from './support/accounts.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal();
const PROFILE = { name: 'Robótica', description: '', instructions: '' };

it.each([
  ['patch', '/api/settings', { totpRoles: ['corrector'] }, { totpRoles: [] }],
  [
    'put',
    '/api/deadlines/job',
    { reminderDays: [5], digestHour: 8 },
    { reminderDays: [3, 1], digestHour: 9 },
  ],
  ['put', '/api/maintenance', { enabled: true, message: 'Copia' }, { enabled: false }],
] as const)(
  "refuses to %s %s over a colleague's change, until it has been seen",
  async (method, url, theirs, mine) => {
    const { administrador } = portal;
    const stamp = async () => (await bodyOf(administrador.get(url))).stamp;
    const seen = await stamp();
    await bodyOf(administrador[method](url).query({ seen }).send(theirs));
    await expectRefusal(
      administrador[method](url).query({ seen }).send(mine),
      409,
      'stale_version',
    );
    expect(await bodyOf(administrador.get(url))).toMatchObject(theirs);
    const current = await stamp();
    await bodyOf(administrador[method](url).query({ seen: current }).send(mine));
  },
);

it('neither rewrites nor deletes a profile of Gara that has changed, nor removes another logo', async () => {
  const { administrador } = portal;
  const { id, stamp: seen } = await bodyOf(administrador.post('/api/gara/profiles').send(PROFILE));
  const url = `/api/gara/profiles/${id}`;
  const { stamp } = await bodyOf(
    administrador
      .put(url)
      .query({ seen })
      .send({ ...PROFILE, name: 'Drones' }),
  );
  await expectRefusal(administrador.put(url).query({ seen }).send(PROFILE), 409, 'stale_version');
  await expectRefusal(administrador.delete(url).query({ seen }), 409, 'stale_version');
  await bodyOf(administrador.delete(url).query({ seen: stamp }));
  await expectRefusal(administrador.delete('/api/settings/logo?seen=7'), 409, 'stale_version');
});

it('marks as read only the notices that were on screen', async () => {
  const person = await portal.signedIn('presentador');
  await bodyOf(updateUser(portal.coordinador, person, { roles: ['evaluador'] }));
  const [{ id: upTo }] = (await bodyOf(person.get('/api/notices'))).items;
  await bodyOf(updateUser(portal.coordinador, person, { roles: ['corrector'] }));
  expect(await bodyOf(person.post('/api/notices/read').query({ upTo }))).toEqual({ unread: 1 });
});

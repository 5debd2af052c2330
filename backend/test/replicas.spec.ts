import http from 'node:http';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { describe, expect, it } from '@jest/globals';
import supertest from 'supertest';
import { publishedConvocatoria } from './support/convocatorias.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import {
  Command,
  freshSettings,
  install,
  type Settings,
  startPortal,
} from './support/portal-process.js';
import { SECRET } from './support/portal.js';
import { completeDraft } from './support/projects.js';
import { PDF } from './support/samples.js';
import { emptyDatabase } from './support/scratch.js';
import { useSeaweed, WEED } from './support/seaweed.js';

const CREDENTIALS = { username: 'ana', password: 'una clave de prueba' };
const urlOf = ({ PORT }: Settings) => `http://127.0.0.1:${PORT}`;

(WEED ? describe : describe.skip)('two portals on one PostgreSQL and one S3 store', () => {
  const s3 = useSeaweed();

  it('start together, share sessions, files, numbers, jobs and throttling, and finish what they began', async () => {
    const shared = { DATABASE_URL: await emptyDatabase(), S3_URL: s3.url, SECRET_KEY: SECRET };
    const settings = [await freshSettings(shared), await freshSettings(shared)];
    const [first, second] = await Promise.all(settings.map(startPortal));

    const stranger = new Command(['start'], await freshSettings({ ...shared, SECRET_KEY: '' }));
    expect([await stranger.exitCode, stranger.stderr]).toEqual([
      1,
      expect.stringContaining('SECRET_KEY no es'),
    ]);

    await install(settings[0], second);
    const login = (on: Settings, changes = {}) =>
      supertest(urlOf(on))
        .post('/api/login')
        .send({ ...CREDENTIALS, ...changes });
    const Cookie = (await login(settings[0])).headers['set-cookie'][0].split(';')[0];
    const [one, other] = settings.map((on) => supertest.agent(urlOf(on)).set({ Cookie }) as Person);

    await bodyOf(
      other
        .post('/api/educational-centers/import')
        .attach('file', Buffer.from('codigo;nombre\n1;IES Uno'), 'c.csv'),
    );
    const convocatoria = await publishedConvocatoria(
      { administrador: one },
      { opensOn: '2000-01-01', closesOn: '2199-12-31' },
    );
    const drafts = [];
    for (let made = 0; made < 6; made += 1)
      drafts.push(await completeDraft({ centerId: 1 } as any, { convocatoria, owner: one }));
    expect(await bodyOf(other.get(drafts[0].fileUrl).buffer())).toEqual(PDF);
    const numbers = await Promise.all(
      drafts.flatMap(({ url }) =>
        [one, other].map(async (on) => (await bodyOf(on.post(`${url}/submit`))).registryNumber),
      ),
    );
    expect(numbers.sort()).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);

    for (let attempt = 0; attempt < 10; attempt += 1)
      expect((await login(settings[attempt % 2], { password: 'no es esta' })).status).toBe(401);
    for (const on of settings) await expectRefusal(login(on), 429, 'too_many_attempts');

    // The first is told to stop while an upload to it is half sent.
    await bodyOf(one.post('/api/files/verifications'));
    const body = new PassThrough();
    const upload = http.request(`${urlOf(settings[0])}${drafts[0].url}/files`, {
      method: 'POST',
      headers: {
        Cookie,
        'Content-Type': 'multipart/form-data; boundary=x',
        Expect: '100-continue',
      },
    });
    const replied = once(upload, 'response');
    await once(upload, 'continue');
    body.pipe(upload);
    body.write('--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n');
    const stopped = first.stop('SIGTERM');
    await eventually(() => expect(one.get('/api/health')).rejects.toThrow());
    body.end(Buffer.concat([PDF, Buffer.from('\r\n--x--\r\n')]));
    const [reply] = await replied;
    expect([reply.resume().statusCode, await stopped]).toEqual([201, 0]);

    await eventually(async () =>
      expect(await bodyOf(other.get('/api/files/verifications'))).toMatchObject([
        { status: 'done', result: { missing: 0, altered: 0 } },
      ]),
    );
    await bodyOf(other.post('/api/logout'));
    expect((await other.get('/api/user').set({ Cookie })).status).toBe(401);
    expect(await second.stop('SIGTERM')).toBe(0);
  });
});

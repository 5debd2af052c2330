import { expect, it } from '@jest/globals';
import { eventually } from './support/eventually.js';
import { bodyOf } from './support/http.js';
import { browserOn, freshSettings, install, startPortal } from './support/portal-process.js';

it('has a change of settings in every worker at once, and replaces a worker that is killed', async () => {
  const settings = await freshSettings({ WORKERS: '2' });
  const portal = await startPortal(settings);
  const administrador = await install(settings, portal);
  // Each request opens a connection, and so may reach either worker.
  const expectEverywhere = async (enabled: boolean) => {
    await bodyOf(administrador.put('/api/maintenance').send({ enabled, message: '' }));
    const visits = Array.from({ length: 20 }, () => browserOn(settings).get('/api/user'));
    const statuses = (await Promise.all(visits)).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set([enabled ? 503 : 401]));
  };
  for (const enabled of [true, false, true]) await expectEverywhere(enabled);

  const { text: metrics } = await administrador.get('/api/metrics');
  expect(metrics.match(/^process_resident_memory_bytes\{worker="\d"\}/gm)).toHaveLength(2);

  const [killed, spared] = portal.workerIds;
  process.kill(killed, 'SIGKILL');
  await eventually(() => expect(portal.stderr).toContain(`El proceso ${killed} ha terminado`));
  await expectEverywhere(false);

  // Only the new worker is left to answer.
  process.kill(spared, 'SIGKILL');
  await eventually(() => expect(portal.stderr).toContain(`El proceso ${spared} ha terminado`));
  await eventually(() => bodyOf(administrador.get('/api/user')));
  expect(await portal.stop('SIGTERM')).toBe(0);
});

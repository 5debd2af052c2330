import { expect, it } from '@jest/globals';
import { publishedConvocatoria } from './support/convocatorias.js';
import { eventually } from './support/eventually.js';
import { bodyOf } from './support/http.js';
import {
  Command,
  freshSettings,
  install,
  postgresPid,
  startPortal,
} from './support/portal-process.js';
import { save, submit, submittedProject } from './support/projects.js';
import { PDF } from './support/samples.js';

it('keeps all that it acknowledged through a kill -9 of the portal and then of PostgreSQL', async () => {
  const settings = await freshSettings({ WORKERS: '2' });
  const first = await startPortal(settings);
  const owner = await install(settings, first);
  const centers = Buffer.from('codigo;nombre\n1;IES Uno');
  await bodyOf(owner.post('/api/educational-centers/import').attach('file', centers, 'c.csv'));
  const convocatoria = await publishedConvocatoria(
    { administrador: owner },
    { opensOn: '2000-01-01', closesOn: '2199-12-31' },
  );
  const project = await submittedProject({ centerId: 1 } as any, { convocatoria, owner });
  await bodyOf(save(project, { title: 'Lo último que escribí' }));
  const expectEverything = async () => {
    expect(await bodyOf(owner.get(project.url))).toMatchObject({
      registryNumber: 1,
      submitted: { content: { title: 'Huerto solar' } },
      workingCopy: { content: { title: 'Lo último que escribí' } },
    });
    expect(await bodyOf(owner.get(project.fileUrl).buffer())).toEqual(PDF);
  };

  await first.stop('SIGKILL');
  const second = await startPortal(settings);
  expect(second.token).toBeUndefined();
  await expectEverything();

  const killed = postgresPid(settings.DATA_DIR)!;
  process.kill(killed, 'SIGKILL');
  await eventually(async () => {
    expect([killed, undefined]).not.toContain(postgresPid(settings.DATA_DIR));
    await bodyOf(owner.get('/api/health'));
  });
  await expectEverything();
  expect((await bodyOf(submit(project))).submitted.number).toBe(2);

  expect(await second.stop()).toBe(0);
  expect(postgresPid(settings.DATA_DIR)).toBeUndefined();
});

it('gives an administrador link whether the portal is running or stopped', async () => {
  const settings = await freshSettings();
  const whileStopped = new Command(['admin'], settings);
  expect(await whileStopped.exitCode).toBe(0);
  expect(postgresPid(settings.DATA_DIR)).toBeUndefined();

  const portal = await startPortal(settings);
  const original = await install(settings, whileStopped);
  const whileRunning = new Command(['admin'], settings);
  expect(await whileRunning.exitCode).toBe(0);
  const recovered = await install(settings, whileRunning);
  expect((await bodyOf(recovered.get('/api/user'))).roles).toEqual(['administrador']);
  expect((await original.get('/api/user')).status).toBe(401);
  await portal.stop();
});

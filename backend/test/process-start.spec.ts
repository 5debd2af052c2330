import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, it } from '@jest/globals';
import { bodyOf } from './support/http.js';
import {
  browserOn,
  Command,
  freshSettings,
  install,
  isRunning,
  postgresPid,
  type Settings,
  startPortal,
} from './support/portal-process.js';
import { scratchDatabase, scratchFolder } from './support/scratch.js';
import { unusedPort } from '../../scripts/lib/unused-port.mjs';

async function expectOneLine(settings: Settings, cause: string): Promise<void> {
  const command = new Command(['start'], settings);
  expect(await command.exitCode).toBe(1);
  expect((command.stdout + command.stderr).trim().split('\n')).toEqual([
    expect.stringContaining(cause),
  ]);
}

it('says where it is, keeps a second portal off its folder, and stops its workers and PostgreSQL on Ctrl-C', async () => {
  const settings = await freshSettings({ WORKERS: '2' });
  const portal = await startPortal(settings);
  const address = `http://127.0.0.1:${settings.PORT}`;
  expect(portal.stdout).toContain(`en marcha: ${address}\n`);
  expect(portal.stdout).toContain(`Carpeta de datos: ${settings.DATA_DIR}\n`);
  expect(portal.stdout).toContain(`${address}/instalar?token=`);

  await expectOneLine({ ...settings, PORT: await unusedPort() }, 'Ya hay un portal');
  expect(await bodyOf(browserOn(settings).get('/api/health'))).toEqual({ status: 'ok' });

  expect(postgresPid(settings.DATA_DIR)).toBeDefined();
  const { workerIds } = portal;
  expect(workerIds).toHaveLength(2);
  // A terminal sends Ctrl-C to the workers too. One gets it here, and the other is left to the primary.
  process.kill(workerIds[0], 'SIGINT');
  expect(await portal.stop('SIGINT')).toBe(0);
  expect(workerIds.filter(isRunning)).toEqual([]);
  expect(postgresPid(settings.DATA_DIR)).toBeUndefined();
  expect(portal.stderr).toBe('');
});

it('names a busy port', async () => {
  const squatter = net.createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const PORT = String((squatter.address() as net.AddressInfo).port);
  await expectOneLine(await freshSettings({ PORT }), `El puerto ${PORT} está ocupado`).finally(() =>
    squatter.close(),
  );
});

it('names a bad setting', async () => {
  await expectOneLine(await freshSettings({ PORT: 'tres mil' }), 'PORT no es válido');
});

it('names an unreachable database', async () => {
  const DATABASE_URL = `postgres://nadie:clave@127.0.0.1:${await unusedPort()}/portal`;
  await expectOneLine(await freshSettings({ DATABASE_URL, WORKERS: '2' }), 'revisa DATABASE_URL');
});

it('runs on DATABASE_URL with no cluster of its own, and refuses another SECRET_KEY', async () => {
  const settings = await freshSettings({
    DATABASE_URL: await scratchDatabase(),
    SECRET_KEY: 'the original secret key',
  });
  const portal = await startPortal(settings);
  await install(settings, portal);
  expect(await portal.stop('SIGTERM')).toBe(0);
  expect(fs.readdirSync(settings.DATA_DIR)).not.toContain('postgres');
  await expectOneLine({ ...settings, SECRET_KEY: 'a different secret key' }, 'SECRET_KEY no es');
});

it('falls back on the bundled PostgreSQL when the machine has none', async () => {
  const settings = await freshSettings({ POSTGRES_BIN: scratchFolder() });
  const portal = await startPortal(settings);
  const administrador = await install(settings, portal);
  expect((await bodyOf(administrador.get('/api/users?q=perez'))).total).toBe(1);
  expect(fs.readFileSync(path.join(settings.DATA_DIR, 'postgres/PG_VERSION'), 'utf8')).toBe('18\n');
  expect(await portal.stop()).toBe(0);
});

it('shows its usage for an unknown command', async () => {
  const command = new Command(['arrancar'], await freshSettings());
  expect(await command.exitCode).toBe(2);
  expect(command.stderr).toContain('Uso: red-fp');
});

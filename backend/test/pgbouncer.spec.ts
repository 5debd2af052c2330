import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, it } from '@jest/globals';
import pg from 'pg';
import { ENTITIES } from '#model/entities';
import { openDatabase } from '#platform/database/open-database';
import { StartupError } from '#platform/startup-error';
import { publishedConvocatoria } from './support/convocatorias.js';
import { eventually } from './support/eventually.js';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { emptyDatabase } from './support/scratch.js';
import { unusedPort } from '../../scripts/lib/unused-port.mjs';

/** With PGBOUNCER_BIN set, a missing program fails the tests instead of skipping them. */
const PROGRAM = process.env.PGBOUNCER_BIN || ['/usr/sbin/pgbouncer'].find(fs.existsSync);
const started: { child: ChildProcess; folder: string }[] = [];

/** The address of an empty database behind a PgBouncer of its own. */
async function pooled(mode: string): Promise<string> {
  const { port, username, password, pathname } = new URL(await emptyDatabase());
  const [folder, listensOn] = [
    fs.mkdtempSync(path.join(os.tmpdir(), 'red-fp-pooler-')),
    await unusedPort(),
  ];
  const settings = [
    '[databases]',
    `portal = host=127.0.0.1 port=${port} dbname=${pathname.slice(1)} user=${username} password=${password}`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${listensOn}`, 'unix_socket_dir ='],
    ...['auth_type = any', `pool_mode = ${mode}`, 'default_pool_size = 4'],
  ];
  fs.writeFileSync(`${folder}/pooler.ini`, settings.join('\n'));
  fs.chmodSync(folder, 0o755);
  // It refuses to run as root.
  const account = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn(PROGRAM!, [...account, `${folder}/pooler.ini`], { stdio: 'ignore' });
  started.push({ child, folder });
  await once(child, 'spawn');
  const url = `postgres://${username}@127.0.0.1:${listensOn}/portal`;
  await eventually(async () => {
    const client = new pg.Client(url);
    await client.connect();
    await client.end();
  });
  return url;
}

(PROGRAM ? describe : describe.skip)('behind PgBouncer', () => {
  const portal = usePortal({
    prepare: async (opening) => {
      opening.databaseUrl = await pooled('transaction');
    },
  });

  it('in transaction mode migrates, takes submissions and serves lists at once', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    await Promise.all([1, 2, 3].map(() => submittedProject(portal, { convocatoria })));
    const lists = await Promise.all(
      Array.from({ length: 40 }, () => bodyOf(portal.coordinador.get('/api/proyectos'))),
    );
    for (const { items } of lists)
      expect(items.map(({ registryNumber }) => registryNumber).sort()).toEqual([1, 2, 3]);
  });

  it('in statement mode, which has no transactions, refuses to start and says why', async () => {
    const opening = openDatabase(await pooled('statement'), ENTITIES);
    await expect(opening).rejects.toThrow(StartupError);
    await expect(opening).rejects.toThrow('statement pooling');
  });
});

afterAll(() => {
  for (const { child, folder } of started) {
    child.kill('SIGKILL');
    fs.rmSync(folder, { recursive: true });
  }
});

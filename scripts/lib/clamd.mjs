// A real clamd on loopback, whose only signature is the tests' own, so that it needs no download.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { unusedPort } from './unused-port.mjs';

const DEBIAN_CLAMD = '/usr/sbin/clamd';

/** With CLAMD_BIN set, a missing program fails the tests instead of skipping them. */
export const CLAMD = process.env.CLAMD_BIN || (fs.existsSync(DEBIAN_CLAMD) ? DEBIAN_CLAMD : '');

/** It is harmless. The scanner calls any file that holds it infected. */
export const MARK = 'marca de prueba del antivirus del portal';
export const SIGNATURE = 'Prueba.Marca.UNOFFICIAL';

/**
 * It is not running until `start` is called, and keeps its address through any number of restarts.
 * @param {string} folder
 */
export async function clamdIn(folder) {
  const port = await unusedPort();
  const settings = path.join(folder, 'clamd.conf');
  const signature = `Prueba.Marca:0:*:${Buffer.from(MARK).toString('hex')}\n`;
  fs.writeFileSync(path.join(folder, 'prueba.ndb'), signature);
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let child;
  return {
    url: `tcp://127.0.0.1:${port}`,
    /** @param {string[]} limits Lines for its settings. */
    async start(limits = [], { alerts = true } = {}) {
      const lines = ['Foreground yes', 'TCPAddr 127.0.0.1', `TCPSocket ${port}`, ...limits];
      lines.push(`DatabaseDirectory ${folder}`, `TemporaryDirectory ${folder}`);
      if (alerts) lines.push('AlertExceedsMax yes');
      fs.writeFileSync(settings, `${lines.join('\n')}\n`);
      child = spawn(CLAMD, ['--config-file', settings], { stdio: 'ignore' });
      await once(child, 'spawn');
    },
    async kill() {
      if (child?.kill('SIGKILL')) await once(child, 'exit');
    },
  };
}

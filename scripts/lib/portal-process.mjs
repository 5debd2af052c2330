// A portal in a process and a data folder of its own, with none of the caller's settings.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { childrenOf } from './processes.mjs';
import { ROOT } from './run.mjs';
import { unusedPort } from './unused-port.mjs';

/** @type {(() => void)[]} */
const cleanUps = [];
process.once('exit', () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

/** @param {() => void} cleanUp run at exit, the last one first */
export function atExit(cleanUp) {
  cleanUps.push(cleanUp);
}

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'red-fp-'));
  fs.chmodSync(folder, 0o711);
  atExit(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

export class PortalProcess {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  child;
  /** What it has printed since it last started. */
  output = '';

  /**
   * @param {{ DATA_DIR: string, PORT: string } & Record<string, string>} settings
   * @param {string} program
   */
  constructor(settings, program) {
    this.settings = settings;
    this.program = program;
    this.url = `http://127.0.0.1:${settings.PORT}`;
    atExit(() => {
      this.child?.kill('SIGKILL');
      this.signalPostgres('SIGQUIT');
    });
  }

  /**
   * It is one process, which starts soonest, unless WORKERS is given. An empty one leaves it to the portal.
   * @param {Record<string, string>} settings
   */
  static async on(settings, program = path.join(ROOT, 'backend/dist/main.js')) {
    const DATA_DIR = settings.DATA_DIR ?? scratchFolder();
    return new PortalProcess(
      { WORKERS: '1', ...settings, DATA_DIR, PORT: await unusedPort() },
      program,
    );
  }

  /** @param {string[]} flags */
  async start(...flags) {
    const child = spawn(process.execPath, [this.program, 'start', ...flags], {
      env: { PATH: process.env.PATH, ...this.settings },
    });
    this.child = child;
    this.output = '';
    await new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`The portal did not start: ${this.output}`)));
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          this.output += text;
          if (String(text).includes('Ctrl-C')) resolve(undefined);
        });
      }
    });
  }

  /**
   * @param {NodeJS.Signals} signal
   * @returns {Promise<number | null>} its exit code
   */
  async stop(signal = 'SIGINT') {
    const { child } = this;
    if (child?.kill(signal)) await once(child, 'exit');
    return child?.exitCode ?? null;
  }

  /** The processes that answer requests. Linux only. */
  get servingIds() {
    const pid = this.child?.pid ?? 0;
    const workers = childrenOf(pid, 'cli/worker.js');
    return workers.length > 0 ? workers : [pid];
  }

  /**
   * Signals the private cluster in its own data folder.
   * @param {NodeJS.Signals} signal
   */
  signalPostgres(signal) {
    for (const folder of ['postgres', 'demo/postgres']) {
      try {
        const pidFile = path.join(this.settings.DATA_DIR, folder, 'postmaster.pid');
        process.kill(parseInt(fs.readFileSync(pidFile, 'utf8'), 10), signal);
      } catch {
        // It is not running.
      }
    }
  }
}

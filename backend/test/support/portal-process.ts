import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from '@jest/globals';
import supertest from 'supertest';
import { eventually } from './eventually.js';
import { type Agent, bodyOf } from './http.js';
import { scratchFolder } from './scratch.js';
import { unusedPort } from '../../../scripts/lib/unused-port.mjs';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export type Settings = { DATA_DIR: string; PORT: string } & Record<string, string>;

const launched: { command: Command; dataDir: string }[] = [];

// Whatever a failed test has left running.
afterAll(async () => {
  for (const { command } of launched) await command.stop('SIGKILL');
  for (const folder of new Set(launched.map(({ dataDir }) => dataDir))) {
    const pid = postgresPid(folder);
    if (!pid || !isRunning(pid)) continue;
    process.kill(pid, 'SIGINT');
    await eventually(() => expect(postgresPid(folder)).toBeUndefined());
  }
});

/** The compiled command line, with these settings and none from the environment. */
export class Command {
  stdout = '';
  stderr = '';
  readonly exitCode: Promise<number | null>;
  private readonly child: ChildProcess;

  constructor(args: string[], settings: Settings) {
    this.child = spawn(process.execPath, [MAIN, ...args], {
      env: { PATH: process.env.PATH, ...settings },
    });
    this.child.stdout!.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr!.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.exitCode = once(this.child, 'close').then(([code]) => code);
    launched.push({ command: this, dataDir: settings.DATA_DIR });
  }

  /** Of the one-use link that it printed. */
  get token(): string | undefined {
    return /\/instalar\?token=(\w+)/.exec(this.stdout)?.[1];
  }

  get workerIds(): number[] {
    const { pid } = this.child;
    return fs
      .readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
      .trim()
      .split(' ')
      .map(Number);
  }

  async serving(): Promise<this> {
    await new Promise<void>((resolve, reject) => {
      this.child.stdout!.on('data', () => this.stdout.includes('Ctrl-C') && resolve());
      void this.exitCode.then(() => reject(new Error(`The portal ended: ${this.stderr}`)));
    });
    return this;
  }

  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    this.child.kill(signal);
    return this.exitCode;
  }
}

/** A data folder and a port of its own, and one process unless the test asks for more. */
export async function freshSettings(others: Record<string, string> = {}): Promise<Settings> {
  return { DATA_DIR: scratchFolder(), PORT: await unusedPort(), WORKERS: '1', ...others };
}

export function startPortal(settings: Settings): Promise<Command> {
  return new Command(['start'], settings).serving();
}

export function browserOn({ PORT }: Settings): Agent {
  return supertest.agent(`http://127.0.0.1:${PORT}`);
}

/** Creates or recovers the administrador with the link that a command printed. */
export async function install(settings: Settings, { token }: Command): Promise<Agent> {
  const browser = browserOn(settings);
  const person = { firstName: 'Ana', lastName: 'Pérez', email: 'ana@example.org' };
  const account = { token, username: 'ana', password: 'una clave de prueba', ...person };
  await bodyOf(browser.post('/api/installation').send(account));
  return browser;
}

export function postgresPid(dataDir: string): number | undefined {
  const file = path.join(dataDir, 'postgres/postmaster.pid');
  return fs.existsSync(file) ? parseInt(fs.readFileSync(file, 'utf8'), 10) : undefined;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { atExit, PortalProcess, scratchFolder } from '../../../scripts/lib/portal-process.mjs';

export interface Portal {
  url: string;
  dataDir: string;
  /** What it printed on starting. */
  output: string;
  stop: () => unknown;
}

let host: ChildProcess | undefined;

/** Gives a command to this worker's host, which runs one at a time, and returns its exit code. */
async function runInHost(args: string[], settings: object): Promise<number> {
  if (!host) {
    host = fork(new URL('./portal-host.mjs', import.meta.url), { execArgv: [], silent: true });
    host.stderr!.pipe(process.stderr);
    atExit(() => host!.kill('SIGKILL'));
  }
  host.send({ args, settings });
  const [{ code }] = await once(host, 'message');
  return code;
}

/** Journeys provoke refusals on purpose, and their lines would bury any real warning. */
function showLog(text: string) {
  const rest = text.replace(/^.*"request refused".*\n/gm, '');
  if (rest) process.stderr.write(rest);
}

async function launch(dataDir: string, flags: string[], settings = {}): Promise<Portal> {
  const { url, settings: all } = await PortalProcess.on({ ...settings, DATA_DIR: dataDir });
  const ended = runInHost(['start', ...flags], all);
  const log = host!.stdout!;
  let output = '';
  await new Promise((resolve, reject) => {
    void ended.then(() => reject(new Error(`The portal did not start: ${output}`)));
    host!.once('exit', reject);
    log.removeAllListeners('data').on('data', (text) => {
      if (output.includes('Ctrl-C')) return showLog(String(text));
      output += text;
      if (output.includes('Ctrl-C')) resolve(host!.off('exit', reject));
    });
  });
  return { url, dataDir, output, stop: () => host!.kill('SIGINT') && ended };
}

/** Making the sample data is slow, so the first worker to need it makes it for all. */
async function sampleFolder() {
  const [making, made] = ['making', 'made'].map((name) => path.join(process.env.RUN_FOLDER!, name));
  if (!fs.existsSync(made) && fs.mkdirSync(making, { recursive: true })) {
    await (await launch(making, ['--demo'])).stop();
    fs.symlinkSync(making, made);
  }
  while (!fs.existsSync(made)) await sleep(200);
  return made;
}

/** The built portal, on a database of its own and with none of the caller's settings. */
export async function startPortal(flags: string[] = [], settings = {}): Promise<Portal> {
  const dataDir = scratchFolder();
  // Unlike fs.cp, it keeps the cluster's owner.
  if (flags.includes('--demo')) execFileSync('cp', ['-a', `${await sampleFolder()}/.`, dataDir]);
  return launch(dataDir, flags, settings);
}

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PortalProcess, scratchFolder } from '../../../scripts/lib/portal-process.mjs';

export interface Portal {
  url: string;
  dataDir: string;
  /** What it printed on starting. */
  output: string;
  stop: () => Promise<unknown>;
}

async function launch(dataDir: string, flags: string[], settings = {}): Promise<Portal> {
  const portal = await PortalProcess.on({ ...settings, DATA_DIR: dataDir });
  await portal.start(...flags);
  for (const log of [portal.child!.stdout, portal.child!.stderr])
    log!.on('data', (text) => process.stderr.write(text));
  return { url: portal.url, dataDir, output: portal.output, stop: () => portal.stop() };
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

// The first release and the working tree, on the same data: the release makes it, and the working
// tree upgrades a copy.
import { execFileSync } from 'node:child_process';
import { PortalProcess, scratchFolder } from '../lib/portal-process.mjs';
import { AS_INSTALLED, Network } from './network.mjs';
import { releasedProgram } from './release.mjs';

/** @typedef {import('./network.mjs').Size} Size */

/** The data folder of each size, made once a run and never served. @type {Map<string, string>} */
const made = new Map();

/** @type {(folder: string, program?: string, settings?: Record<string, string>) => Promise<Network>} */
async function startOnCopy(folder, program, settings) {
  const DATA_DIR = scratchFolder();
  execFileSync('cp', ['-a', `${folder}/.`, DATA_DIR]);
  const portal = await PortalProcess.on({ ...AS_INSTALLED, ...settings, DATA_DIR }, program);
  await portal.start('--demo');
  return new Network(portal);
}

/**
 * With no size, that program's sample data as it comes. With no program, the working tree's.
 * @type {(size?: Size, program?: string) => Promise<string>}
 */
async function dataOf(size, program) {
  const key = JSON.stringify([size, program]);
  if (!made.has(key)) {
    const start = size ? await dataOf(undefined, program) : scratchFolder();
    const network = await startOnCopy(start, program, { WORKERS: '1' });
    if (size) await network.grow(size);
    await network.portal.stop();
    made.set(key, network.portal.settings.DATA_DIR);
  }
  return String(made.get(key));
}

/** The working tree on its own sample data. @type {(size?: Size, settings?: Record<string, string>) => Promise<Network>} */
export async function onOwnData(size, settings) {
  return startOnCopy(await dataOf(size), undefined, settings);
}

/** The working tree on the release's data, which it upgrades once a run. @param {Size} size */
export async function upgraded(size) {
  const key = `upgraded ${JSON.stringify(size)}`;
  if (!made.has(key)) {
    const network = await startOnCopy(await dataOf(size, releasedProgram()));
    await network.query('VACUUM ANALYZE');
    await network.portal.stop();
    made.set(key, network.portal.settings.DATA_DIR);
  }
  return startOnCopy(String(made.get(key)));
}

/** @type {(size: Size, compare: (sides: [release: Network, tree: Network]) => Promise<void>) => Promise<void>} */
export async function sideBySide(size, compare) {
  const folder = await dataOf(size, releasedProgram());
  const sides = await Promise.all([startOnCopy(folder, releasedProgram()), upgraded(size)]);
  await compare(sides);
  await Promise.all(sides.map(({ portal }) => portal.stop()));
}

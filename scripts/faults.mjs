// npm run test:faults: breaks things in the middle of the last evening, and then looks for each
// write that was acknowledged. It needs Linux and root, to mount a small disk that it can fill.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { atExit, scratchFolder } from './lib/portal-process.mjs';
import { childrenOf, isRunning } from './lib/processes.mjs';
import { ensureBuilt } from './lib/steps.mjs';

const TEACHERS = 300;
const WORKERS = 2;
const OUTAGE_MS = 5000;
const HEAP_MB = 256;

if (process.platform !== 'linux' || process.getuid?.() !== 0) {
  console.error('This needs Linux and root, to mount a small disk in a temporary folder.');
  process.exit(2);
}

ensureBuilt();
const { LastEvening } = await import('./bench/last-evening.mjs');
const { Network, USUAL } = await import('./bench/network.mjs');
const { tryLimits } = await import('./bench/limits.mjs');

const disk = scratchFolder();
execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=500m,mode=0711', 'tmpfs', disk]);
atExit(() => execFileSync('umount', ['--lazy', disk]));

console.error('Making the network…');
const network = await Network.of(USUAL, {
  DATA_DIR: disk,
  WORKERS: String(WORKERS),
  NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
});
const { portal } = network;
const evening = new LastEvening(network);
await evening.prepare(TEACHERS);

/** With its backends, as a power cut would take them. */
function killPostgres() {
  const pid = parseInt(
    fs.readFileSync(path.join(network.folder, 'postgres/postmaster.pid'), 'utf8'),
    10,
  );
  const children = childrenOf(pid);
  execFileSync('sh', ['-c', `kill -9 ${[pid, ...children].join(' ')} 2>/dev/null; true`]);
}

/** @type {Record<string, () => Promise<unknown>>} */
const FAULTS = {
  'kill -9 of one worker': async () => {
    const [killed = 0] = portal.servingIds;
    process.kill(killed, 'SIGKILL');
    await until('The worker was not replaced', () => {
      const workers = portal.servingIds;
      return workers.length === WORKERS && !workers.includes(killed);
    });
  },
  'kill -9 of the portal': async () => {
    const workers = portal.servingIds;
    await portal.stop('SIGKILL');
    await until('A worker outlived the portal', () => !workers.some(isRunning));
    await portal.start('--demo');
  },
  'kill -9 of PostgreSQL': async () => {
    killPostgres();
    await sleep(OUTAGE_MS);
  },
  'The disk is full': async () => {
    const ballast = path.join(disk, 'ballast');
    const fill = () =>
      fs.promises.writeFile(ballast, zeros(), { flag: 'a' }).catch(() => undefined);
    // The outage starts once it is full, which on a busy machine takes seconds.
    await fill();
    for (const end = Date.now() + OUTAGE_MS; Date.now() < end; await sleep(100)) await fill();
    fs.rmSync(ballast);
  },
  'The file store is cut off': async () => {
    const files = path.join(network.folder, 'files');
    fs.renameSync(files, `${files}.away`);
    // An upload may have made the folder again in between.
    fs.rmSync(files, { recursive: true, force: true });
    fs.writeFileSync(files, '');
    await sleep(OUTAGE_MS);
    fs.rmSync(files);
    fs.renameSync(`${files}.away`, files);
  },
  'kill -9 of both': async () => {
    const killed = portal.stop('SIGKILL');
    killPostgres();
    await killed;
    await portal.start('--demo');
  },
};

/** @type {(fault: string, holds: () => boolean) => Promise<void>} */
async function until(fault, holds) {
  for (const end = Date.now() + 30_000; !holds(); await sleep(20))
    if (Date.now() > end) throw new Error(fault);
}

function* zeros() {
  for (const megabyte = Buffer.alloc(1 << 20); ;) yield megabyte;
}

const running = evening.run();
let failed = false;
console.log(
  '| Fault | Writes acknowledged before it | Replies that were retried |\n| --- | --- | --- |',
);
for (const [name, cause] of Object.entries(FAULTS)) {
  for (const next = evening.acknowledged + 200; evening.acknowledged < next; await sleep(20))
    if (evening.acknowledged === evening.writes)
      throw new Error(`The evening ended before: ${name}`);
  const before = evening.acknowledged;
  evening.failures = {};
  await cause();
  if (portal.child?.exitCode !== null)
    throw new Error(`The portal ended: ${portal.output.slice(-3000)}`);
  const retried = Object.entries(evening.failures).map(([reply, count]) => `${count} × ${reply}`);
  console.log(`| ${name} | ${before} | ${retried.join(', ')} |`);
  // A fault that nobody met proves nothing.
  failed ||= retried.length === 0;
}
await running;
const losses = await evening.losses();
console.log(
  `\n${evening.acknowledged} writes acknowledged, ${losses.length} lost.\n${losses.join('\n')}`,
);

await portal.stop();
await portal.start('--demo');
const refused = await tryLimits(network);
await portal.stop();
process.exitCode = failed || losses.length > 0 || !refused ? 1 : 0;

// npm run bench [-- PART…]: prints the tables of docs/performance.md.
import os from 'node:os';
import { run } from './lib/run.mjs';
import { ensureBuilt } from './lib/steps.mjs';

/** Each is loaded after the install, which a fresh clone needs for them. @type {Record<string, () => Promise<unknown>>} */
const PARTS = {
  requests: async () => (await import('./bench/requests.mjs')).busiestRequests(),
  screens: async () => (await import('./bench/screens.mjs')).staffScreens(),
  evening: async () => (await import('./bench/evenings.mjs')).eveningWithNoPause(),
  pace: async () => (await import('./bench/evenings.mjs')).eveningAtHumanPace(),
  visits: async () => (await import('./bench/first-visits.mjs')).firstVisits(),
  stalls: async () => (await import('./bench/stalls.mjs')).longestStalls(),
  scale: async () => (await import('./bench/at-ten-times.mjs')).atTenTimes(),
  solver: async () => {
    console.log();
    run(process.execPath, ['scripts/bench-assign-lp.mjs']);
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((part) => part in PARTS)) {
  console.error(`Usage: npm run bench [-- ${Object.keys(PARTS).join('|')}…]`);
  process.exit(2);
}

ensureBuilt();
console.log(`${os.availableParallelism()} × ${os.cpus()[0]?.model}, Node ${process.version}`);
for (const part of asked) {
  const start = performance.now();
  await PARTS[part]?.();
  // Only the tables go to the standard output, so that it can be pasted.
  console.error(`(${part}: ${((performance.now() - start) / 1000).toFixed(0)} s)`);
}

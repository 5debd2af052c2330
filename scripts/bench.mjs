// npm run bench [-- PART…]: prints the table of docs/performance.md.
import os from 'node:os';
import { run } from './lib/run.mjs';
import { ensureBuilt } from './lib/steps.mjs';

const PARTS = ['floor', 'scale', 'evening', 'login', 'stalls', 'assignment'];
const USUAL = { projects: 500, users: 2000 };
const TEACHERS = 300;

const asked = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (!asked.every((part) => PARTS.includes(part))) {
  console.error(`Usage: npm run bench [-- ${PARTS.join('|')}…]`);
  process.exit(2);
}

ensureBuilt();
// After the install, which a fresh clone needs for these.
const { againstFloor } = await import('./bench/against-floor.mjs');
const { atTenTimes, whileAssigning } = await import('./bench/at-ten-times.mjs');
const { LastEvening } = await import('./bench/last-evening.mjs');
const { percentile, report, reportHeader, timed } = await import('./bench/measure.mjs');
const { Network } = await import('./bench/network.mjs');

console.error('Making the networks…');
const needsLarge = asked.includes('scale') || asked.includes('assignment');
const [usual, large] = await Promise.all([
  Network.of(USUAL),
  needsLarge && Network.of({ projects: 10 * USUAL.projects, users: 10 * USUAL.users }),
]);
const [{ server_version: postgres }] = await usual.query('SHOW server_version');
console.log(
  `${os.availableParallelism()} × ${os.cpus()[0]?.model}, Node ${process.version}, PostgreSQL ${postgres}\n`,
);
reportHeader();

if (large && asked.includes('scale')) await atTenTimes([usual, large]);
if (large && asked.includes('assignment')) await whileAssigning(large);
if (large) await large.portal.stop();
if (asked.includes('floor')) await againstFloor(usual);
if (asked.includes('evening')) {
  const evening = new LastEvening(usual);
  await evening.prepare(TEACHERS);
  const seconds = (await timed(() => evening.run())) / 1000;
  const errors = Object.values(evening.failures).reduce((sum, count) => sum + count, 0);
  const losses = await evening.losses();
  report(
    `The last evening: ${TEACHERS} presentadores at once`,
    `${evening.writes} writes in ${seconds.toFixed(0)} s, p95 ${percentile(evening.waits, 0.95).toFixed(0)} ms; ${errors} errors, ${losses.length} losses`,
    'No error, loss, gap or repeat',
    errors + losses.length === 0,
  );
}
if (asked.includes('login'))
  await (await import('./bench/first-visit.mjs')).firstVisit(usual.portal.url);
await usual.portal.stop();
if (asked.includes('stalls')) await (await import('./bench/stalls.mjs')).longestStalls();
if (asked.includes('assignment')) {
  console.log();
  run(process.execPath, ['scripts/bench-assign-lp.mjs']);
}

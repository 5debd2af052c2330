import { setTimeout as sleep } from 'node:timers/promises';
import { autosave, newDraft } from './drafts.mjs';
import { inTurns, peakMegabytes, percentile, timed } from './measure.mjs';
import { EVALUATED_CALL as CALL, LARGE, USUAL } from './network.mjs';
import { compared, report, startTable } from './report.mjs';
import { upgraded } from './side-by-side.mjs';

/** @typedef {import('./network.mjs').Network} Network */
/** @typedef {(network: Network) => Promise<() => Promise<unknown>>} Preparation */

/** @type {(username: string, path: string, method?: string) => Preparation} */
const asking =
  (username, path, method = 'GET') =>
  async (network) => {
    const client = await network.signIn(username);
    return () => client.ok(method, `/api/${path}`);
  };

/** @type {(username: string) => Preparation} */
const dashboard = (username) => async (network) => {
  const client = await network.signIn(username);
  return () =>
    Promise.all(['tasks', 'overview'].map((part) => client.ok('GET', `/api/dashboard/${part}`)));
};

/** @type {Record<string, Preparation>} */
const INTERACTIVE = {
  'List of 25': asking('coordinador', `proyectos?convocatoriaId=${CALL}&pageSize=25`),
  'Open one': asking('coordinador', 'proyectos/1'),
  Autosave: async (network) => autosave(await newDraft(network, 'persona100')),
  "A presentador's dashboard": dashboard('presentador'),
  "An evaluador's dashboard": dashboard('evaluador'),
  'Pending list': asking('presentador', 'subsanation-requests/my-pending'),
};

const EXPORT = `proyectos/export?convocatoriaId=${CALL}&format=`;

/** @type {Record<string, Preparation>} */
const WHOLE_CALL = {
  "A coordinador's dashboard": dashboard('coordinador'),
  Ranking: asking('coordinador', `convocatorias/${CALL}/ranking`),
  Reports: asking('coordinador', `reports?convocatoriaId=${CALL}`),
  'CSV export': asking('coordinador', `${EXPORT}csv`),
  'XLSX export': asking('coordinador', `${EXPORT}xlsx`),
  'Deadline job': asking('coordinador', 'deadlines/job/run', 'POST'),
};

export async function atTenTimes() {
  /** @type {[Network, Network]} */
  const networks = [await upgraded(USUAL), await upgraded(LARGE)];
  startTable('From 500 projects to 5,000');
  const kinds = [
    {
      works: INTERACTIVE,
      figure: 'p95',
      share: 0.95,
      most: 1.5,
      rounds: { warmUps: 40, turns: 100 },
    },
    { works: WHOLE_CALL, figure: 'median', share: 0.5, most: 12, rounds: { warmUps: 1, turns: 3 } },
  ];
  for (const { works, figure, share, most, rounds } of kinds) {
    for (const [name, prepare] of Object.entries(works)) {
      const times = await inTurns(await Promise.all(networks.map(prepare)), rounds, timed);
      const [usual = 0, large = 0] = times.map((each) => percentile(each, share));
      report(
        `${name}, ${figure}`,
        compared(large / usual, [usual, large], 'ms'),
        `${most} times or less`,
        large / usual <= most,
      );
    }
  }

  const peaks = [];
  for (const network of networks) {
    await network.portal.stop();
    await network.portal.start('--demo');
    for (const format of ['csv', 'xlsx'])
      await (
        await asking('coordinador', EXPORT + format)(network)
      )();
    peaks.push(peakMegabytes(network.portal));
  }
  const [usual = 0, large = 0] = peaks;
  report(
    "Both exports, a fresh worker's peak memory",
    compared(large / usual, [usual, large], 'MB'),
    '1.5 times or less',
    large / usual <= 1.5,
  );
  await whileAssigning(networks[1]);
  await Promise.all(networks.map(({ portal }) => portal.stop()));
}

/** Frees every seat of the call, and asks for health while the portal fills them again. @param {Network} network */
async function whileAssigning(network) {
  await network.query('SET session_replication_role = replica; DELETE FROM evaluation');
  const staff = await network.signIn('coordinador');
  let proposing = true;
  const proposal = timed(() =>
    staff.ok('POST', `/api/convocatorias/${CALL}/assignment/proposal`),
  ).finally(() => (proposing = false));
  /** @type {number[]} */
  const waits = [];
  while (proposing) {
    waits.push(await timed(() => staff.ok('GET', '/api/health')));
    await sleep(20);
  }
  const [{ seats }] = await network.query('SELECT count(*) AS seats FROM evaluation');
  const [median, longest] = [0.5, 1].map((share) => percentile(waits, share).toFixed(0));
  const measured = `${seats} seats in ${((await proposal) / 1000).toFixed(1)} s; other requests took ${median} ms, and ${longest} at worst`;
  report(
    'Proposing an assignment in the large call',
    measured,
    'The server still answers',
    waits.length > 10,
  );
}

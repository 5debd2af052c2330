// The requests that most people make, in the release and in the working tree.
import { autosave, newDraft } from './drafts.mjs';
import { inTurns, percentile, repeated, throughput, timed } from './measure.mjs';
import { EVALUATED_CALL, LARGE, RARE_WORDS, USUAL } from './network.mjs';
import { compared, report, startTable } from './report.mjs';
import { sideBySide, upgraded } from './side-by-side.mjs';

const CONNECTIONS = 16;
const TURN_MS = 1500;
const WARM_UP_REQUESTS = 4000;
const LIST = `/api/proyectos?convocatoriaId=${EVALUATED_CALL}&pageSize=25`;

/** @typedef {import('./network.mjs').Network} Network */
/** @typedef {(network: Network) => Promise<import('./measure.mjs').Work>} Preparation */

/** @type {(path: string) => Preparation} */
const staffAsking = (path) => async (network) => {
  const staff = await network.signIn('coordinador');
  return () => staff.ok('GET', path);
};

/** @type {Preparation} */
async function opening(network) {
  const staff = await network.signIn('coordinador');
  const { items } = await staff.json('GET', LIST);
  return (connection) => staff.ok('GET', `/api/proyectos/${items[connection].id}`);
}

/** @type {Preparation} */
async function saving(network) {
  /** @type {(() => Promise<unknown>)[]} */
  const savers = [];
  for (let connection = 0; connection < CONNECTIONS; connection += 1)
    savers.push(autosave(await newDraft(network, `persona${connection}`)));
  return async (connection) => savers[connection]?.();
}

/** @type {[name: string, times: number, prepare: Preparation][]} */
const ROWS = [
  ['List of 25', 2, staffAsking(LIST)],
  ['Open one', 2, opening],
  ['Autosave', 2, saving],
  ['Search', 3, staffAsking('/api/proyectos?q=queso+artesano')],
];

export function busiestRequests() {
  return sideBySide(LARGE, async (sides) => {
    startTable('Requests a second, at 5,000 projects');
    for (const [name, times, prepare] of ROWS) {
      const works = await Promise.all(sides.map(prepare));
      // V8 optimises a function by its calls, and each worker has to make its own.
      for (const work of works) await repeated(work, CONNECTIONS, WARM_UP_REQUESTS);
      const turns = await inTurns(works, { warmUps: 0, turns: 5 }, (work) =>
        throughput(work, CONNECTIONS, TURN_MS),
      );
      const [release = 0, now = 0] = turns.map((rates) => percentile(rates, 0.5));
      const measured = compared(now / release, [release, now], 'a second');
      report(name, measured, `${times} times the release`, now / release >= times);
    }
    await searchAtTenTimes(sides[1]);
  });
}

/** @param {Network} large */
async function searchAtTenTimes(large) {
  const usual = await upgraded(USUAL);
  const search = staffAsking(`/api/proyectos?q=${encodeURIComponent(RARE_WORDS)}`);
  const works = await Promise.all([usual, large].map(search));
  const times = await inTurns(works, { warmUps: 700, turns: 300 }, (work) => timed(() => work(0)));
  const [few = 0, many = 0] = times.map((each) => percentile(each, 0.95));
  report(
    'Search with 20 matches, p95 from 500 projects to 5,000',
    compared(many / few, [few, many], 'ms'),
    '1.5 times or less',
    many / few <= 1.5,
  );
  await usual.portal.stop();
}

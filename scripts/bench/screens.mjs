// A coordinador's long screens, each with the requests that its page makes when it opens.
import { inTurns, percentile, timed } from './measure.mjs';
import { EVALUATED_CALL as CALL, LARGE, RESOLVED_CALL } from './network.mjs';
import { compared, report, startTable } from './report.mjs';
import { sideBySide } from './side-by-side.mjs';

const TIMES = 5;
const MOST_KB = 200;
/** The release ignores it, and sends everything, as it did to its own pages. */
const PAGE = 'page=1&pageSize=50';

const TASKS = 'dashboard/task-page?page=1&pageSize=25';
/** What the release's page asked for, where it has no such route. @type {Record<string, string>} */
const RELEASED = { [TASKS]: 'dashboard/tasks' };

/** @typedef {Record<string, string[]>} Screens */

/** @type {Screens} */
const WHILE_EVALUATING = {
  Dashboard: [TASKS, 'dashboard/overview'],
  Ranking: [`convocatorias/${CALL}/ranking?${PAGE}`],
  Assignment: [
    `convocatorias/${CALL}/assignment?page=1&pageSize=25`,
    `assignments?convocatoriaId=${CALL}&page=1&pageSize=25`,
  ],
  Integrity: [`convocatorias/${CALL}/integrity?page=1&pageSize=25`],
};

/** @type {Screens} */
const ONCE_RESOLVED = { Awards: [`convocatorias/${RESOLVED_CALL}/awards?${PAGE}`] };

export async function staffScreens() {
  startTable("A coordinador's screens, at 5,000 projects");
  await sideBySide(LARGE, (sides) => compare(sides, WHILE_EVALUATING));
  await sideBySide({ ...LARGE, call: RESOLVED_CALL }, (sides) => compare(sides, ONCE_RESOLVED));
}

/** @type {(sides: import('./network.mjs').Network[], screens: Screens) => Promise<void>} */
async function compare(sides, screens) {
  const clients = await Promise.all(sides.map((network) => network.signIn('coordinador')));
  for (const [name, paths] of Object.entries(screens)) {
    /** @param {import('./client.mjs').Client} client */
    const open = (client) =>
      Promise.all(
        paths.map((path) =>
          client.ok('GET', `/api/${(client === clients[0] && RELEASED[path]) || path}`),
        ),
      );
    const times = await inTurns(clients, { warmUps: 6, turns: 5 }, (client) =>
      timed(() => open(client)),
    );
    const [release = 0, now = 0] = times.map((each) => percentile(each, 0.5));
    const [was = 0, is = 0] = (await Promise.all(clients.map(open))).map(
      (replies) => replies.reduce((sum, { body }) => sum + body.length, 0) / 1000,
    );
    report(
      name,
      `${compared(release / now, [release, now], 'ms')}; ${was.toFixed(0)} → ${is.toFixed(0)} kB`,
      `${TIMES} times faster, and under ${MOST_KB} kB`,
      release / now >= TIMES && is < MOST_KB,
    );
  }
}

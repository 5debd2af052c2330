import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Client } from './client.mjs';
import { autosave, newDraft } from './drafts.mjs';
import { inTurns, percentile, report, throughput } from './measure.mjs';
import { EVALUATED_CALL } from './network.mjs';

const CONNECTIONS = 16;
const TURN_MS = 2000;

/** @param {import('./network.mjs').Network} network */
export async function againstFloor(network) {
  const staff = await network.signIn('coordinador');
  const listPath = `/api/proyectos?convocatoriaId=${EVALUATED_CALL}&pageSize=25`;
  const list = await staff.json('GET', listPath);
  /** @type {number[]} */
  const ids = list.items.map((/** @type {{ id: number }} */ { id }) => id);
  const drafts = [];
  for (let worker = 0; worker < CONNECTIONS; worker += 1)
    drafts.push(await newDraft(network, `persona${worker}`));

  await network.query(
    'CREATE SCHEMA bench; CREATE TABLE bench.floor (kind text, id integer, body json, saved jsonb, PRIMARY KEY (kind, id))',
  );
  /** @type {(kind: string, id: number, body: object) => Promise<unknown>} */
  const store = (kind, id, body) =>
    network.query('INSERT INTO bench.floor VALUES ($1, $2, $3)', [kind, id, body]);
  for (const [index, id] of ids.entries()) {
    await store('list', index, list.items[index]);
    await store('one', id, await staff.json('GET', `/api/proyectos/${id}`));
  }
  for (const [index, { client, url }] of drafts.entries())
    await store('save', index, await client.json('GET', url));

  const server = fork(new URL('./floor-server.mjs', import.meta.url), [network.url]);
  const [{ port }] = await once(server, 'message');
  const floor = new Client(`http://127.0.0.1:${port}`);
  if (!(await floor.ok('GET', `/list/${list.total}`)).equals(await staff.ok('GET', listPath)))
    throw new Error("The floor's list is not the portal's");

  const savers = drafts.map(autosave);
  /** @type {[string, number, import('./measure.mjs').Work, import('./measure.mjs').Work][]} */
  const rows = [
    [
      'Signed-in list of 25',
      0.3,
      () => staff.ok('GET', listPath),
      () => floor.ok('GET', `/list/${list.total}`),
    ],
    [
      'Open one',
      0.3,
      (worker) => staff.ok('GET', `/api/proyectos/${ids[worker]}`),
      (worker) => floor.ok('GET', `/one/${ids[worker]}`),
    ],
    [
      'Autosave',
      0.2,
      async (worker) => savers[worker]?.(),
      (worker) =>
        floor.ok('PATCH', `/save/${worker}`, {
          version: 1,
          answers: { resumen: `Texto ${performance.now()}` },
        }),
    ],
  ];
  for (const [name, target, ...sides] of rows) {
    const turns = await inTurns(sides, { warmUps: 3, turns: 5 }, (work) =>
      throughput(work, CONNECTIONS, TURN_MS),
    );
    const [portal = 0, bare = 0] = turns.map((rates) => percentile(rates, 0.5));
    const measured = `${(portal / bare).toFixed(2)} of the floor (${portal.toFixed(0)} and ${bare.toFixed(0)} a second)`;
    report(name, measured, `${target} or more`, portal / bare >= target);
  }
  server.disconnect();
}

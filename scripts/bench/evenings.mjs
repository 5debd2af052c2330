// The last evening of a call: with no pause, against the release, and at a human pace, against itself.
import { setTimeout as sleep } from 'node:timers/promises';
import { autosave } from './drafts.mjs';
import { centersFile, importCenters } from './large-import.mjs';
import { LastEvening } from './last-evening.mjs';
import { percentile, repeated, timed } from './measure.mjs';
import { LARGE, PROVISIONAL_CALL, USUAL } from './network.mjs';
import { compared, report, startTable } from './report.mjs';
import { onOwnData, sideBySide } from './side-by-side.mjs';

const TEACHERS = 300;
const SAVE_EVERY_MS = 4000;
const WARM_UP = { teachers: 16, saves: 4000 };
const TITLE = `The last evening, with ${TEACHERS} teachers`;

/** @param {import('./network.mjs').Network} network */
async function eveningOn(network) {
  const evening = new LastEvening(network);
  await evening.prepare(TEACHERS);
  return evening;
}

export function eveningWithNoPause() {
  return sideBySide(USUAL, async (sides) => {
    const [released, evening] = await Promise.all([eveningOn(sides[0]), eveningOn(sides[1])]);
    for (const each of [released, evening]) await each.run();
    const [release = 0, now = 0] = [released, evening].map(({ waits }) => percentile(waits, 0.95));
    const errors = Object.values(evening.failures).reduce((sum, count) => sum + count, 0);
    const { length: losses } = await evening.losses();
    startTable(TITLE);
    report(
      'With no pause, p95',
      `${compared(now / release, [release, now], 'ms')}; ${errors} errors and ${losses} losses in ${evening.writes} writes`,
      'Half the release, with no error or loss',
      now / release <= 0.5 && errors + losses === 0,
    );
  });
}

/**
 * How long each save took while something else went on. A save that fails ends the benchmark.
 * @type {(evening: LastEvening, meanwhile: () => Promise<unknown>) => Promise<number[]>}
 */
async function savesDuring({ teachers }, meanwhile) {
  /** @type {number[]} */
  const waits = [];
  let typing = true;
  const typists = teachers.map(async (teacher, index) => {
    const save = autosave(teacher);
    await sleep((SAVE_EVERY_MS * index) / teachers.length);
    while (typing) {
      const wait = await timed(save);
      waits.push(wait);
      await sleep(Math.max(0, SAVE_EVERY_MS - wait));
    }
  });
  await Promise.all([meanwhile().finally(() => (typing = false)), ...typists]);
  return waits;
}

export async function eveningAtHumanPace() {
  const network = await onOwnData({ ...LARGE, call: PROVISIONAL_CALL });
  const evening = await eveningOn(network);
  const staff = await network.signIn('administrador');
  const centers = await centersFile('csv');
  const drawList = async () => {
    const lists = `/api/convocatorias/${PROVISIONAL_CALL}/lists`;
    const { number } = await staff.json('POST', lists, { kind: 'provisional', reason: 'Hay más.' });
    await staff.ok('GET', `${lists}/${number}/pdf`);
  };
  // A portal that has just started is slow until V8 has optimised it, which would flatter the ratio.
  const savers = evening.teachers.map(autosave);
  await repeated(async (teacher) => savers[teacher]?.(), WARM_UP.teachers, WARM_UP.saves);
  const [idle = 0, busy = 0] = [
    await savesDuring(evening, () => sleep(4 * SAVE_EVERY_MS)),
    await savesDuring(evening, () => Promise.all([drawList(), importCenters(staff, centers)])),
  ].map((waits) => percentile(waits, 0.95));
  startTable(TITLE);
  report(
    'A save every 4 s, p95 while staff draw a list of 5,000 and import 100,000 rows',
    compared(busy / idle, [idle, busy], 'ms'),
    '3 times the idle one, or less',
    busy / idle <= 3,
  );
  await network.portal.stop();
}

import { expect, it } from '@jest/globals';
import {
  ledgerHolds,
  newYear,
  YEAR_ADVANCES,
  YEAR_SETBACKS,
  yearStateOf,
} from './support/model/execution.js';
import { Chooser } from './support/model/moves.js';
import { usePortal } from './support/portal.js';

// Drives resolved calls through their year, with random legal commands, until they are archived.
// MODEL_SEEDS=2,3,4 tries other calls.

const portal = usePortal();
const SEEDS = (process.env.MODEL_SEEDS ?? '1,2').split(',').map(Number);
const SETBACKS_PER_CALL = 18;
const MOST_MOVES = 200;
const chooser = new Chooser(YEAR_ADVANCES, YEAR_SETBACKS);

it.each(SEEDS)(
  'keeps its ledger right, and comes to its end, in call %i',
  async (seed) => {
    const year = await newYear(portal, seed);
    const trail: string[] = [];
    try {
      for (;;) {
        expect(trail.length).toBeLessThan(MOST_MOVES);
        const state = await yearStateOf(year);
        await ledgerHolds(year, state);
        if (state.convocatoria.status === 'archivada') break;
        const maySetBack = trail.filter((name) => name in YEAR_SETBACKS).length < SETBACKS_PER_CALL;
        const { name, moves } = chooser.next(year, state, maySetBack);
        trail.push(name);
        await year.dice.pick(moves)();
      }
    } catch (error) {
      throw new Error(`After: ${trail.join(', ')}\n${(error as Error).message}`, { cause: error });
    }
  },
  300_000,
);

it('has tried every command that moves money or unsettles it', () => {
  const wanted = [
    ...Object.keys(YEAR_SETBACKS),
    'pay what is due',
    'refund what is owed',
    'decide a change',
    'verify',
    'approve',
    'confirm the certificates',
  ];
  expect(wanted.filter((name) => !chooser.uses.has(name))).toEqual([]);
});

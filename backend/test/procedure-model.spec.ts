// Drives small calls through random legal commands, from their close until they are archived.
// MODEL_SEEDS=2,3,4 tries other calls.
import { expect, it } from '@jest/globals';
import { ADVANCES } from './support/model/advances.js';
import { expectEveryFile } from './support/model/file-links.js';
import { INVARIANTS } from './support/model/invariants.js';
import { Chooser } from './support/model/moves.js';
import { SETBACKS } from './support/model/setbacks.js';
import { newWorld, stateOf } from './support/model/world.js';
import { usePortal } from './support/portal.js';

const portal = usePortal();

const SEEDS = (process.env.MODEL_SEEDS ?? '1,3').split(',').map(Number);
const SETBACKS_PER_STAGE = 7;
const MOST_MOVES = 250;

const chooser = new Chooser(ADVANCES, SETBACKS);

it.each(SEEDS)(
  'keeps every invariant, and comes to its end, in call %i',
  async (seed) => {
    const world = await newWorld(portal, seed);
    const trail: string[] = [];
    let [stage, setbacksLeft] = ['', 0];
    try {
      while (stage !== 'archivada') {
        expect(trail.length).toBeLessThan(MOST_MOVES);
        const state = await stateOf(world);
        for (const invariant of INVARIANTS) await invariant(world, state);
        if (state.convocatoria.status !== stage) {
          [stage, setbacksLeft] = [state.convocatoria.status, SETBACKS_PER_STAGE];
          await expectEveryFile(world, state);
          continue;
        }
        const { name, moves } = chooser.next(world, state, setbacksLeft > 0);
        trail.push(name);

        if (name in SETBACKS) setbacksLeft -= 1;
        await world.dice.pick(moves)();
      }
    } catch (error) {
      throw new Error(`After: ${trail.join(', ')}\n${(error as Error).message}`, { cause: error });
    }
  },
  300_000,
);

it('has tried the commands that unsettle a call', () => {
  const wanted = ['reopen', 'annul', 'strike', 'readmit', 'renounce', 'offer', 'rectify', 'verify'];
  const ofCommittee = [
    'cut an amount',
    'approve with no funding',
    'withdraw a decision',
    'open a notice',
  ];
  const departures = Object.keys(SETBACKS).filter((name) => name.includes('account'));
  expect(
    [...wanted, ...ofCommittee, ...departures].filter((name) => !chooser.uses.has(name)),
  ).toEqual([]);
});

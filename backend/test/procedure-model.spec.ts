// Drives small calls through random legal commands, from their close until they are archived.
// MODEL_SEEDS=2,3,4 tries other calls.
import { expect, it } from '@jest/globals';
import { ADVANCES } from './support/model/advances.js';
import { expectEveryFile } from './support/model/file-links.js';
import { INVARIANTS } from './support/model/invariants.js';
import type { Command } from './support/model/moves.js';
import { SETBACKS } from './support/model/setbacks.js';
import { newWorld, type State, stateOf, type World } from './support/model/world.js';
import { usePortal } from './support/portal.js';

const portal = usePortal();

const SEEDS = (process.env.MODEL_SEEDS ?? '1,3').split(',').map(Number);
const SETBACKS_PER_STAGE = 7;
const MOST_MOVES = 250;

/** How often each command has run, over all the calls. */
const uses = new Map<string, number>();

function offered(commands: Record<string, Command>, world: World, state: State) {
  return Object.entries(commands)
    .map(([name, command]) => ({ name, moves: command(world, state) }))
    .filter(({ moves }) => moves.length > 0);
}

/** Among setbacks it takes one of the least tried, so that a few calls reach them all. */
function nextCommand(world: World, state: State, maySetBack: boolean) {
  const advances = offered(ADVANCES, world, state);
  if (advances.length === 0) throw new Error('Nobody can take the call any further');
  if (!maySetBack || world.dice.below(5) >= 2) return world.dice.pick(advances);
  const setbacks = offered(SETBACKS, world, state);
  const fewest = Math.min(...setbacks.map(({ name }) => uses.get(name) ?? 0));
  return world.dice.pick(setbacks.filter(({ name }) => (uses.get(name) ?? 0) === fewest));
}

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
        const { name, moves } = nextCommand(world, state, setbacksLeft > 0);
        trail.push(name);
        uses.set(name, (uses.get(name) ?? 0) + 1);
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
  expect([...wanted, ...ofCommittee, ...departures].filter((name) => !uses.has(name))).toEqual([]);
});

// A command offers its moves from what the screens allow, and a move that is offered must succeed.
import { REASON } from '#test/support/execution';
import { bodyOf } from '../http.js';
import type { ProjectState, State, World } from './world.js';

export type Move = () => Promise<unknown>;
export type Command = (world: World, state: State) => Move[];
type Offer = Move | false | undefined | null;

export const can = (action?: { allowed: boolean }) => Boolean(action?.allowed);
const moves = (offers: Offer[]) => offers.filter((offer): offer is Move => Boolean(offer));
export const byStaff =
  ({ staff }: World, url: string, body: object = REASON): Move =>
  () =>
    bodyOf(staff.post(url).send(body));
export const byOwner =
  ({ owner, url }: ProjectState, route: string): Move =>
  () =>
    bodyOf(owner.post(`${url}/${route}`));

export const onConvocatoria =
  (offer: (world: World, state: State) => Offer): Command =>
  (world, state) =>
    moves([offer(world, state)]);

export const onProject =
  (offer: (world: World, project: ProjectState, state: State) => Offer): Command =>
  (world, state) =>
    moves(state.projects.map((project) => offer(world, project, state)));

export const onEvaluation =
  (offer: (world: World, evaluation: any) => Offer): Command =>
  (world, { projects }) =>
    moves(
      projects
        .flatMap(({ evaluations }) => evaluations)
        .map((one) =>
          offer(world, {
            ...one,
            url: `/api/evaluations/${one.id}`,
            evaluator: world.readers.find(({ id }) => id === one.evaluator.id),
          }),
        ),
    );

export function passWeeks(portal: World['portal']) {
  return portal.travelTo(new Date(portal.clock.now().getTime() + 21 * 86_400_000).toISOString());
}

function offered(commands: Record<string, Command>, world: World, state: State) {
  return Object.entries(commands)
    .map(([name, command]) => ({ name, moves: command(world, state) }))
    .filter(({ moves }) => moves.length > 0);
}

/** Picks each next command. Among setbacks it takes one of the least tried, so that a few calls reach them all. */
export class Chooser {
  /** How often each command has run, over all the calls. */
  readonly uses = new Map<string, number>();

  constructor(
    private readonly advances: Record<string, Command>,
    private readonly setbacks: Record<string, Command>,
  ) {}

  next(world: World, state: State, maySetBack: boolean) {
    const advances = offered(this.advances, world, state);
    if (advances.length === 0) throw new Error('Nobody can take the call any further');
    const usesOf = ({ name }: { name: string }) => this.uses.get(name) ?? 0;
    const setbacks =
      maySetBack && world.dice.below(5) < 2 ? offered(this.setbacks, world, state) : undefined;
    const fewest = Math.min(...(setbacks ?? []).map(usesOf));
    const command = world.dice.pick(setbacks?.filter((one) => usesOf(one) === fewest) ?? advances);
    this.uses.set(command.name, usesOf(command) + 1);
    return command;
  }
}

// A command offers its moves from what the screens allow, and a move that is offered must succeed.
import { bodyOf } from '../http.js';
import type { ProjectState, State, World } from './world.js';

export type Move = () => Promise<unknown>;
export type Command = (world: World, state: State) => Move[];
type Offer = Move | false | undefined | null;

export const REASON = { reason: 'Un motivo' };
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

import type { Role } from '#platform/access/roles';
import { conflict, forbidden, type ApiError } from '#platform/http/api-error';
import type { ActionDto } from '#platform/http/common.dto';

/** A role, a relation to the object, or the portal itself when one event brings on another. */
export type Party = Role | 'owner' | 'coauthor' | 'filer' | 'reviewer' | 'endorser' | 'portal';

export type Refusal = ApiError | undefined;

interface Facts<State> {
  status: State;
  /** In what capacities the actor stands before this object. */
  parties: readonly Party[];
}

interface Transition<State, F> {
  from: readonly State[];
  to: readonly [State, ...State[]];
  by: readonly Party[];
  guards?: readonly ((facts: F) => Refusal)[];
}

/** One table decides both what a command accepts and which buttons the browser draws. */
export class Lifecycle<State extends string, Event extends string, F extends Facts<State>> {
  constructor(
    /** What to tell the user when an event does not start from this state. */
    private readonly stateMessages: Record<State, string>,
    readonly transitions: Record<Event, Transition<State, F>>,
  ) {}

  refusal(event: Event, facts: F): Refusal {
    const { from, guards = [] } = this.transitions[event];
    if (!this.concerns(event, facts)) {
      return forbidden('forbidden', 'No tienes permiso para hacer esto.');
    }
    if (!from.includes(facts.status)) {
      return conflict('invalid_state', this.stateMessages[facts.status]);
    }
    return guards.map((guard) => guard(facts)).find(Boolean);
  }

  /** The state that the event leads to; throws its refusal. `outcome` picks among several. */
  next(event: Event, facts: F, outcome?: State): State {
    const refusal = this.refusal(event, facts);
    if (refusal) throw refusal;
    const { to } = this.transitions[event];
    if (outcome && !to.includes(outcome)) throw new Error(`${event} cannot lead to ${outcome}`);
    return outcome ?? to[0];
  }

  /** Nothing when the event is not for this actor or this state: there is no button to explain. */
  action(event: Event, facts: F): ActionDto | undefined {
    const applies =
      this.concerns(event, facts) && this.transitions[event].from.includes(facts.status);
    return applies ? asAction(this.refusal(event, facts)) : undefined;
  }

  private concerns(event: Event, { parties }: F): boolean {
    const { by } = this.transitions[event];
    // No route leads to the portal's own events, so whoever brought one on may.
    return (
      by.includes('portal') ||
      parties.some(
        (party) => by.includes(party) || (party === 'administrador' && by.includes('coordinador')),
      )
    );
  }
}

export function asAction(refusal: Refusal): ActionDto {
  return { allowed: !refusal, reason: refusal?.message ?? null };
}

/** An action that does not apply has no button, and one that is refused has a disabled one. */
export function offeredIf(applies: boolean, refusal?: Refusal): ActionDto | undefined {
  return applies ? asAction(refusal) : undefined;
}

export function refuseWith(refusal: Refusal): void {
  if (refusal) throw refusal;
}

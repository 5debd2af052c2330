import type { Actor } from '../platform/access/actor.js';

/** Some calendar's working days may differ: a holiday came, went or moved, or its parent changed. */
export class HolidaysChanged {
  constructor(readonly actor: Actor) {}
}

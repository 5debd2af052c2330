import type { Actor } from '../platform/access/actor.js';

export class CallAnnulled {
  constructor(
    readonly actor: Actor,
    readonly convocatoriaId: number,
  ) {}
}

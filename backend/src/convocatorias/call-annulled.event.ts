import type { Actor } from '#platform/access/actor';

export class CallAnnulled {
  constructor(
    readonly actor: Actor,
    readonly convocatoriaId: number,
  ) {}
}

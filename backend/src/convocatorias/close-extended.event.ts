import type { Actor } from '#platform/access/actor';

/** A call's last day has been put off by hand. A general extension moves every term by itself. */
export class CloseExtended {
  constructor(
    readonly actor: Actor,
    readonly convocatoriaId: number,
  ) {}
}

import type { Actor } from '#platform/access/actor';

export class ConvocatoriaAnnulled {
  constructor(
    readonly actor: Actor,
    readonly convocatoriaId: number,
  ) {}
}

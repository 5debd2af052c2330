import type { Actor } from '#platform/access/actor';

/** A project's award has another amount or another state, or is spread over another budget. */
export class AwardChanged {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
  ) {}
}

/** It comes before the `AwardChanged` of the same command, as `AwardRectified` does. */
export class AwardAccepted {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
  ) {}
}

/** Whatever was justified and certified under the former award no longer stands. */
export class AwardRectified {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
  ) {}
}

import type { Actor } from '#platform/access/actor';

/** A project type has a new version of its form. */
export class FormRevised {
  constructor(
    readonly actor: Actor,
    readonly projectTypeId: number,
    readonly formVersionId: number,
  ) {}
}

import type { Actor } from '#platform/access/actor';

/** The actor is deleting their own account. It still has its name and roles. */
export class AccountDeleted {
  constructor(readonly actor: Actor) {}
}

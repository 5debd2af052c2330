import type { Actor } from '#platform/access/actor';

/** The actor has deactivated an account, or taken a role from it. The change is already written. */
export class AccountRestricted {
  constructor(
    readonly actor: Actor,
    readonly userId: number,
  ) {}
}

import type { Actor } from '#platform/access/actor';

/** The actor is deleting their own account. It still has its name and roles. */
export class AccountDeleted {
  constructor(readonly actor: Actor) {}
}

/** An account has gained a role, or has been reactivated. The change is already written. */
export class AccountExtended {
  constructor(
    readonly userId: number,
    readonly at: Date,
  ) {}
}

/** Its owner has just registered, or accepted an invitation. */
export class AccountOpened {
  constructor(
    readonly userId: number,
    readonly at: Date,
  ) {}
}

/** The actor has deactivated an account, or taken a role from it. The change is already written. */
export class AccountRestricted {
  constructor(
    readonly actor: Actor,
    readonly userId: number,
  ) {}
}

/** Staff have said that this address, which no mailed link had proved, was never the account's. */
export class AddressCorrected {
  constructor(
    readonly userId: number,
    readonly wrongEmail: string,
  ) {}
}

/** An account has just proved its address, which may have been another account's until now. */
export class AddressProved {
  constructor(
    readonly userId: number,
    readonly at: Date,
    readonly displacedId?: number,
  ) {}
}

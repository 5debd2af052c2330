/** An account has gained a role, or has been reactivated. The change is already written. */
export class AccountExtended {
  constructor(
    readonly userId: number,
    readonly at: Date,
  ) {}
}

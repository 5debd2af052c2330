/** Its owner has just registered, or accepted an invitation. */
export class AccountOpened {
  constructor(
    readonly userId: number,
    readonly at: Date,
  ) {}
}

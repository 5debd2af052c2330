/** An account has just proved its address, which may have been another account's until now. */
export class AddressProved {
  constructor(
    readonly userId: number,
    readonly at: Date,
    readonly displacedId?: number,
  ) {}
}

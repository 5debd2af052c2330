/** Staff have said that this address, which no mailed link had proved, was never the account's. */
export class AddressCorrected {
  constructor(
    readonly userId: number,
    readonly wrongEmail: string,
  ) {}
}

/** An administrador has said which of several twin accounts keeps their address. */
export class TwinsSettled {
  constructor(
    readonly email: string,
    readonly keeperId: number,
    readonly otherIds: number[],
  ) {}
}

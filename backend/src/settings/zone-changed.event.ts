/** A handler may refuse the change by throwing. */
export class ZoneChanged {
  constructor(
    readonly from: string,
    readonly to: string,
    readonly at: Date,
  ) {}
}

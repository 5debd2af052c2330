/** A draft for next year has been made from a call. */
export class ConvocatoriaDuplicated {
  constructor(
    readonly sourceId: number,
    readonly copyId: number,
    /** The id of each type's copy, by the id of its source. */
    readonly typeIds: ReadonlyMap<number, number>,
  ) {}
}

/** Something about the store that the administradores must hear of. The texts are in Spanish. */
export class StoreTrouble {
  constructor(
    readonly title: string,
    readonly body: string,
    readonly path: string,
  ) {}
}

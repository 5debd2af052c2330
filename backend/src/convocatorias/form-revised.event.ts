/** A project type has a new version of its form. */
export class FormRevised {
  constructor(
    readonly projectTypeId: number,
    readonly formVersionId: number,
  ) {}
}

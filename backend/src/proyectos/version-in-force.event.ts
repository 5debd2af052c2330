/** Another version of a project is now the one that is listed, scored and funded. */
export class VersionInForceChanged {
  constructor(
    readonly projectId: number,
    readonly versionId: number,
  ) {}
}

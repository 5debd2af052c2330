import { Project } from '#model/proyectos/project.entity';
import type { Actor } from '#platform/access/actor';

/** The project is out of the running, or has been decided: what is open on it has no point any more. */
export class ProjectStopped {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
    /** In Spanish. */ readonly reason: string,
  ) {}
}

/** Somebody may have gained a stake in the project. */
export class ParticipantsChanged {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
  ) {}
}

/** Staff have given the project to another owner, on their own initiative. */
export class ProjectTransferred {
  constructor(
    readonly actor: Actor,
    /** As it was, with its former owner. */
    readonly project: Project,
    readonly ownerId: number,
    readonly reason: string,
  ) {}
}

/** Somebody has said that they are not in the project's team. */
export class TeamDisowned {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
  ) {}
}

/** Another version of a project is now the one that is listed, scored and funded. */
export class VersionInForceChanged {
  constructor(
    readonly actor: Actor,
    readonly projectId: number,
    readonly versionId: number,
  ) {}
}

/** Its only author has deleted their account, and the files that they never sent are about to go. */
export class UnsentWorkForgotten {
  constructor(readonly projectId: number) {}
}

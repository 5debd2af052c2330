import type { EntityManager } from 'typeorm';
import { statusFor } from '#model/convocatorias/convocatoria.lifecycle';
import type { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { openSubsanaciones } from '#model/subsanaciones/subsanacion.scope';
import type { Actor } from '#platform/access/actor';
import { readMany } from '#platform/database/fast-reads';
import { LOCKS } from '#platform/database/locks';
import { prepared } from '#platform/database/prepared';
import { found } from '#platform/http/api-error';
import type { Project } from './project.entity.js';
import type { ProjectFacts } from './project.lifecycle.js';
import {
  authorshipOf,
  hasStakeIn,
  isReviewerOf,
  visibleProjects,
  withProjectNames,
} from './project.scope.js';

/** A project as one actor finds it: what its rules need in order to decide. */
export interface ProjectCase {
  project: Project;
  openSubsanacion: Subsanacion | undefined;
  facts: ProjectFacts;
}

export function partiesOf(actor: Actor, project: Project): Pick<ProjectFacts, 'parties' | 'isOwn'> {
  const authorship = authorshipOf(actor, project);
  return {
    parties: [
      ...actor.roles,
      ...(authorship ? [authorship] : []),
      ...(isReviewerOf(actor, project) ? (['reviewer'] as const) : []),
    ],
    isOwn: hasStakeIn(actor.userId, project),
  };
}

export async function casesOf(
  db: EntityManager,
  actor: Actor,
  projects: readonly Project[],
): Promise<ProjectCase[]> {
  const mayHaveOne = projects.filter(
    ({ status, inSubsanacion }) => inSubsanacion ?? status !== 'borrador',
  );
  const open = await openSubsanaciones(
    db,
    mayHaveOne.map(({ id }) => id),
  );
  return projects.map((project) => {
    const { parties, isOwn } = partiesOf(actor, project);
    const openSubsanacion = open.get(project.id);
    const convocatoriaStatus = statusFor(project.convocatoria, actor.at, project.lateUntil);
    const hasOpenSubsanacion = openSubsanacion !== undefined;
    return {
      project,
      openSubsanacion,
      facts: {
        status: project.status,
        parties,
        isOwn,
        convocatoriaStatus,
        hasOpenSubsanacion,
        endorsementGap: project.endorsementGap,
      },
    };
  });
}

export async function readCase(db: EntityManager, actor: Actor, id: number): Promise<ProjectCase> {
  const projects = await readMany(
    db,
    withProjectNames(visibleProjects(db, actor))
      .addSelect('project.inSubsanacion')
      .andWhere('project.id = :id', { id }),
  );
  return found((await casesOf(db, actor, projects))[0], 'el proyecto');
}

/** In SQL: locks the project with that id. The subquery runs first, so the call's lock is taken before the row's. */
const lockSql = (id: string, convocatoriaId: string): string =>
  `SELECT 1 FROM project locked WHERE locked.id = (SELECT ${id} FROM
    pg_advisory_xact_lock_shared(${LOCKS.convocatoria}, ${convocatoriaId})) FOR NO KEY UPDATE`;

const LOCK_BY_ID = lockSql('$1::integer', '$2');

/** As a selected column it runs only for a row that is found, so nobody locks what they cannot see. */
const LOCK_IF_FOUND = `(${lockSql('project.id', 'project.convocatoria_id')})`;

export async function lockProject(
  tx: EntityManager,
  { id, convocatoriaId }: Project,
): Promise<void> {
  await prepared(tx, LOCK_BY_ID, [id, convocatoriaId]);
}

/** How every command on a project, or on what hangs from it, begins. */
export async function lockCase(tx: EntityManager, actor: Actor, id: number): Promise<ProjectCase> {
  const [visible] = await readMany(
    tx,
    visibleProjects(tx, actor)
      .select('project.id')
      .addSelect(LOCK_IF_FOUND, 'locked')
      .andWhere('project.id = :id', { id }),
  );
  found(visible, 'el proyecto');
  // Read in a later statement, which sees all that the previous holder of the locks committed.
  return readCase(tx, actor, id);
}

/** Runs a command in a transaction of its own, which begins by locking its project. */
export function onCase<Result>(
  db: EntityManager,
  actor: Actor,
  id: number,
  command: (tx: EntityManager, projectCase: ProjectCase) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => command(tx, await lockCase(tx, actor, id)));
}

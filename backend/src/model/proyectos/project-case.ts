import type { EntityManager } from 'typeorm';
import type { Actor } from '../../platform/access/actor.js';
import { lockShared } from '../../platform/database/locks.js';
import { found } from '../../platform/http/api-error.js';
import { statusFor } from '../convocatorias/convocatoria.lifecycle.js';
import type { Subsanacion } from '../subsanaciones/subsanacion.entity.js';
import { openSubsanaciones } from '../subsanaciones/subsanacion.scope.js';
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

export function standingOf(
  actor: Actor,
  project: Project,
): Pick<ProjectFacts, 'parties' | 'isOwn'> {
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
  const submitted = projects.filter(({ status }) => status !== 'borrador').map(({ id }) => id);
  const open = await openSubsanaciones(db, submitted);
  return projects.map((project) => ({
    project,
    openSubsanacion: open.get(project.id),
    facts: {
      status: project.status,
      ...standingOf(actor, project),
      callStatus: statusFor(project.convocatoria, actor.at, project.lateUntil),
      hasOpenSubsanacion: open.has(project.id),
    },
  }));
}

export async function readCase(db: EntityManager, actor: Actor, id: number): Promise<ProjectCase> {
  const projects = await withProjectNames(visibleProjects(db, actor))
    .andWhere('project.id = :id', { id })
    .getMany();
  return found((await casesOf(db, actor, projects))[0], 'el proyecto');
}

export async function lockProject(
  tx: EntityManager,
  { id, convocatoriaId }: Project,
): Promise<void> {
  await lockShared(tx, 'convocatoria', convocatoriaId);
  await tx.query('SELECT FROM project WHERE id = $1 FOR NO KEY UPDATE', [id]);
}

/** How every command on a project, or on what hangs from it, begins. */
export async function lockCase(tx: EntityManager, actor: Actor, id: number): Promise<ProjectCase> {
  const visible = await visibleProjects(tx, actor)
    .select(['project.id', 'project.convocatoriaId'])
    .andWhere('project.id = :id', { id })
    .getOne();
  await lockProject(tx, found(visible, 'el proyecto'));
  // Read in a later statement, which sees all that the previous holder of the locks committed.
  return readCase(tx, actor, id);
}

import { Any, type EntityManager, type FindManyOptions } from 'typeorm';
import { inBatches } from '#platform/database/batches';
import { ProjectVersion } from './project-version.entity.js';
import type { Project } from './project.entity.js';

/** Loads the versions in force of any number of projects. `parts` says which columns and relations. */
export function versionsInForce(
  db: EntityManager,
  projects: readonly Pick<Project, 'versionInForceId'>[],
  parts: Pick<FindManyOptions<ProjectVersion>, 'select' | 'relations'>,
): Promise<ProjectVersion[]> {
  return inBatches(
    projects.flatMap(({ versionInForceId }) => versionInForceId ?? []),
    (ids) => db.find(ProjectVersion, { ...parts, where: { id: Any(ids) } }),
  );
}

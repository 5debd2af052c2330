import type { EntityManager } from 'typeorm';
import { RememberedRows } from '#platform/database/remembered-rows';
import type { ProjectVersion } from './project-version.entity.js';
import type { Project } from './project.entity.js';

/** What conflicts and rankings read of a version. */
export type VersionOutline = Readonly<
  Pick<ProjectVersion, 'id' | 'centerId' | 'familyIds' | 'team' | 'partners' | 'budget'>
>;

const OUTLINES = new RememberedRows<VersionOutline>({
  table: 'project_version',
  columns: 'id, center_id AS "centerId", family_ids AS "familyIds", team, partners, budget',
  keep: (outline) => outline,
  bytesOf: ({ team, partners, budget }) =>
    250 * (1 + team.length + partners.length + budget.length),
});

/** Gives the outline of each submitted project's version in force, by the version's id. */
export function outlinesOf(
  db: EntityManager,
  projects: readonly Pick<Project, 'versionInForceId'>[],
): Promise<ReadonlyMap<number | null, VersionOutline>> {
  return OUTLINES.among(
    db,
    projects.map(({ versionInForceId }) => versionInForceId),
  );
}

// A whole call is ranked, seated or shared out from little of each project. Reading only that is
// several times faster, and a screen then reads in full the projects of its page.
import { Any, type EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { projectIs } from '#model/status-sql';
import { inBatches } from '#platform/database/batches';
import { readMany } from '#platform/database/fast-reads';
import { Project } from './project.entity.js';
import { withProjectNames } from './project.scope.js';

const COLUMNS = [
  'id',
  'status',
  'title',
  'registryNumber',
  'projectTypeId',
  'centerId',
  'requestedAmount',
  'versionInForceId',
  'ownerId',
  'coauthorIds',
  'teamUserIds',
  'headUserIds',
  'endorsementGap',
] as const;

export type ProjectBrief = Pick<Project, (typeof COLUMNS)[number] | 'convocatoria' | 'projectType'>;

/** A call's submitted projects, by registry number. */
export async function briefsOf(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<ProjectBrief[]> {
  const types = await db.findBy(ProjectType, { convocatoriaId: convocatoria.id });
  const briefs = await readMany(
    db,
    db
      .createQueryBuilder(Project, 'project')
      .select(COLUMNS.map((column) => `project.${column}`))
      .where(`project.convocatoriaId = :id AND NOT ${projectIs('borrador')}`, {
        id: convocatoria.id,
      })
      .orderBy('project.registryNumber'),
  );
  for (const brief of briefs) {
    brief.convocatoria = convocatoria;
    brief.projectType = types.find(({ id }) => id === brief.projectTypeId) as ProjectType;
  }
  return briefs;
}

/** Reads these submitted projects in full, with their names, in the order given. */
export async function projectsInFull(
  db: EntityManager,
  ids: readonly number[],
): Promise<Project[]> {
  const projects = await inBatches([...new Set(ids)], (some) =>
    readMany(
      db,
      withProjectNames(db.createQueryBuilder(Project, 'project')).where('project.id = ANY(:some)', {
        some,
      }),
    ),
  );
  const byId = new Map(projects.map((project) => [project.id, project]));
  return ids.map((id) => byId.get(id) as Project);
}

/** Gives the name of each lead centre of these projects, by its id. */
export async function centerNamesOf(
  db: EntityManager,
  briefs: readonly ProjectBrief[],
): Promise<Map<number | null, string>> {
  const centers = await db.find(EducationalCenter, {
    select: { id: true, name: true },
    where: { id: Any([...new Set(briefs.flatMap(({ centerId }) => centerId ?? []))]) },
  });
  return new Map(centers.map(({ id, name }) => [id, name]));
}

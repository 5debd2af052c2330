// A whole call is ranked, seated or shared out from little of each project. Reading only that is
// several times faster, and a screen then reads in full the projects of its page.
import { Any, type EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { projectIs } from '#model/status-sql';
import { inBatches } from '#platform/database/batches';
import { readMany } from '#platform/database/fast-reads';
import { RememberedRows } from '#platform/database/remembered-rows';
import { noTies, type Ties, tiesIn } from './project-ties.js';
import { Project } from './project.entity.js';
import { withProjectNames } from './project.scope.js';

type Row = Pick<
  Project,
  | 'id'
  | 'status'
  | 'title'
  | 'registryNumber'
  | 'projectTypeId'
  | 'centerId'
  | 'requestedAmount'
  | 'versionInForceId'
  | 'ownerId'
>;

export type ProjectBrief = Row & Ties & Pick<Project, 'convocatoria' | 'projectType'>;

const PROJECTS = new RememberedRows<Row>({
  table: 'project',
  columns: `id, status, title, registry_number AS "registryNumber", project_type_id AS "projectTypeId",
    center_id AS "centerId", requested_amount AS "requestedAmount", version_in_force_id AS "versionInForceId",
    owner_id AS "ownerId"`,
  keep: (row) => row,
  bytesOf: ({ title }) => 300 + 2 * title.length,
});

const SUBMITTED_IN = `convocatoria_id = $1 AND NOT ${projectIs('borrador')}`;

/** A call's submitted projects, by registry number. */
export async function briefsOf(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<ProjectBrief[]> {
  const types = await db.findBy(ProjectType, { convocatoriaId: convocatoria.id });
  const rows = await PROJECTS.where(db, SUBMITTED_IN, convocatoria.id);
  const ties = await tiesIn(db, convocatoria.id);
  const none = noTies();
  const briefs = [...rows.values()].map((row): ProjectBrief => {
    const { coauthorIds, teamUserIds, headUserIds, endorsementGap } = ties.get(row.id) ?? none;
    // The fields are named one by one because V8 builds an object slowly after a spread.
    return {
      id: row.id,
      status: row.status,
      title: row.title,
      registryNumber: row.registryNumber,
      projectTypeId: row.projectTypeId,
      centerId: row.centerId,
      requestedAmount: row.requestedAmount,
      versionInForceId: row.versionInForceId,
      ownerId: row.ownerId,
      coauthorIds,
      teamUserIds,
      headUserIds,
      endorsementGap,
      convocatoria,
      projectType: types.find(({ id }) => id === row.projectTypeId) as ProjectType,
    };
  });
  return briefs.sort((a, b) => (a.registryNumber ?? 0) - (b.registryNumber ?? 0));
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

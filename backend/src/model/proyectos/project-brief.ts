// A whole call is ranked, seated or shared out from little of each project. Reading only that is
// several times faster, and a screen then reads in full the projects of its page.
import { Any, type EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { headsSql } from '#model/master-records/center-head.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { projectIs } from '#model/status-sql';
import { inBatches } from '#platform/database/batches';
import { readMany } from '#platform/database/fast-reads';
import { prepared } from '#platform/database/prepared';
import { Project } from './project.entity.js';
import { withProjectNames } from './project.scope.js';

export type ProjectBrief = Pick<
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
  | 'coauthorIds'
  | 'teamUserIds'
  | 'headUserIds'
  | 'endorsementGap'
  | 'convocatoria'
  | 'projectType'
>;

const IN_CALL = `project.convocatoria_id = $1 AND NOT ${projectIs('borrador')}`;

/** Gathers the `user_id` of these rows by the `project` to which they are joined. */
const accountsIn = (rows: string, condition = 'TRUE'): string =>
  `(SELECT project.id, json_agg(user_id) AS ids FROM ${rows} WHERE ${IN_CALL} AND ${condition} GROUP BY project.id)`;

/**
 * The twin of the entity's virtual columns, which cost four subqueries for each project. A test
 * compares them.
 */
const BRIEFS = `SELECT id, status, title, registry_number AS "registryNumber", project_type_id AS "projectTypeId",
    center_id AS "centerId", requested_amount AS "requestedAmount", version_in_force_id AS "versionInForceId",
    owner_id AS "ownerId", coauthors.ids AS "coauthorIds", team.ids AS "teamUserIds", heads.ids AS "headUserIds",
    gap AS "endorsementGap"
  FROM project
    LEFT JOIN ${accountsIn('coauthor JOIN project ON project.id = project_id')} coauthors USING (id)
    LEFT JOIN ${accountsIn('team_link JOIN project ON project.id = project_id', 'user_id IS NOT NULL AND disowned_at IS NULL')} team USING (id)
    LEFT JOIN ${accountsIn(
      `(SELECT id AS project_id, unnest(partner_center_ids || center_id) AS center_id FROM project WHERE ${IN_CALL}) center
        JOIN center_head head USING (center_id) JOIN project ON project.id = project_id`,
      headsSql('project'),
    )} heads USING (id)
    LEFT JOIN endorsement_standing ON project_id = id
  WHERE ${IN_CALL} ORDER BY registry_number`;

type Accounts = 'coauthorIds' | 'teamUserIds' | 'headUserIds';
type Row = Omit<ProjectBrief, Accounts | 'convocatoria' | 'projectType'> &
  Record<Accounts, number[] | null>;

/** A call's submitted projects, by registry number. */
export async function briefsOf(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<ProjectBrief[]> {
  const types = await db.findBy(ProjectType, { convocatoriaId: convocatoria.id });
  const rows = await prepared<Row>(db, BRIEFS, [convocatoria.id]);
  // The fields are named one by one because V8 builds an object slowly after a spread.
  return rows.map((row) => ({
    id: row.id,
    status: row.status,
    title: row.title,
    registryNumber: row.registryNumber,
    projectTypeId: row.projectTypeId,
    centerId: row.centerId,
    requestedAmount: row.requestedAmount,
    versionInForceId: row.versionInForceId,
    ownerId: row.ownerId,
    coauthorIds: row.coauthorIds ?? [],
    teamUserIds: row.teamUserIds ?? [],
    headUserIds: row.headUserIds ?? [],
    endorsementGap: row.endorsementGap,
    convocatoria,
    projectType: types.find(({ id }) => id === row.projectTypeId) as ProjectType,
  }));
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

// The twin of four of the entity's virtual columns, each of which costs a subquery for every project.
// This asks once for a whole call, and a test compares the two.
import type { EntityManager } from 'typeorm';
import { headsSql } from '#model/master-records/center-head.entity';
import { prepared } from '#platform/database/prepared';
import type { Project } from './project.entity.js';

type Accounts = 'coauthorIds' | 'teamUserIds' | 'headUserIds';

export type Ties = Pick<Project, Accounts | 'endorsementGap'>;

export function noTies(): Ties {
  return { coauthorIds: [], teamUserIds: [], headUserIds: [], endorsementGap: null };
}

const IN_CALL = 'JOIN project ON project.id = project_id WHERE project.convocatoria_id = $1';

/** Each project beside each of its centres, which can then be joined to their heads by equality. */
const CENTERS = `SELECT id AS project_id, center_id FROM project WHERE convocatoria_id = $1
  UNION ALL SELECT id, unnest(partner_center_ids) FROM project WHERE convocatoria_id = $1 AND partner_center_ids <> '{}'`;

/** These rows' projects and values, as two JSON lists in one. */
const pairs = (value: string, rows: string): string =>
  `(SELECT json_build_array(coalesce(array_agg(project_id), '{}'), array_agg(${value})) FROM ${rows})`;

const TIES = `SELECT ${pairs('user_id', `coauthor ${IN_CALL}`)} AS "coauthorIds",
  ${pairs('user_id', `team_link ${IN_CALL} AND user_id IS NOT NULL AND disowned_at IS NULL`)} AS "teamUserIds",
  ${pairs('user_id', `(${CENTERS}) center JOIN center_head head USING (center_id) ${IN_CALL} AND ${headsSql('project')}`)} AS "headUserIds",
  ${pairs('gap', `endorsement_standing ${IN_CALL}`)} AS gaps`;

type Pairs<Value> = [projectIds: number[], values: Value[]];
type Found = Record<Accounts, Pairs<number>> & { gaps: Pairs<string> };

/** The ties of each project of a call that has any, by its id. */
export async function tiesIn(
  db: EntityManager,
  convocatoriaId: number,
): Promise<Map<number, Ties>> {
  const [found] = (await prepared<Found>(db, TIES, [convocatoriaId])) as [Found];
  const ties = new Map<number, Ties>();
  const tiesOf = (id: number): Ties => {
    const own = ties.get(id) ?? noTies();
    ties.set(id, own);
    return own;
  };
  for (const kind of ['coauthorIds', 'teamUserIds', 'headUserIds'] as const) {
    const [projectIds, userIds] = found[kind];
    projectIds.forEach((id, index) => tiesOf(id)[kind].push(userIds[index] as number));
  }
  const [projectIds, gaps] = found.gaps;
  projectIds.forEach((id, index) => (tiesOf(id).endorsementGap = gaps[index] as string));
  return ties;
}

import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { LACKS_ENDORSEMENT } from '#model/endorsements/endorsement.scope';
import { isBlindSql } from '#model/proyectos/blind-review';
import { whereProjectMatches } from '#model/proyectos/project-matches';
import type { Project } from '#model/proyectos/project.entity';
import { isAuthorSql, visibleProjects, withProjectNames } from '#model/proyectos/project.scope';
import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { type Actor, isStaff } from '#platform/access/actor';
import { readCount, readMany } from '#platform/database/fast-reads';
import { DEFAULT_PAGE_SIZE, orderBySort, type Page, whereEquals } from '#platform/database/queries';
import { sliceOf } from '#platform/http/computed-page';
import { PROJECT_SORTS, type ProjectQueryDto } from './project-query.dto.js';

const IN_FAMILY = `EXISTS (SELECT FROM project_version in_force
  WHERE in_force.id = project.versionInForceId AND :familyId = ANY(in_force.family_ids))`;

/** What a row of the list and its buttons need. Reading the rest would take as long again. */
const LISTED = Object.entries({
  project:
    'id title status alias registryNumber ownerId filedById reviewerId deliveryReviewerIds coauthorIds teamUserIds headUserIds ' +
    'endorsementGap lateUntil blindReview inSubsanacion requestedAmount progress submittedAt versionInForceId exclusion',
  convocatoria: 'id title stage opensAt closesAt plannedCloseOn blindReview',
  type: 'id name',
  owner: 'id firstName lastName deletedAt',
  center: 'id name',
}).flatMap(([alias, columns]) => columns.split(' ').map((column) => `${alias}.${column}`));

/** The list and its export share this query. */
export function searchProjects(
  db: EntityManager,
  actor: Actor,
  filters: ProjectQueryDto,
): SelectQueryBuilder<Project> {
  return sorted(
    filtered(withProjectNames(visibleProjects(db, actor)), actor, filters),
    actor,
    filters,
  );
}

function sorted(
  query: SelectQueryBuilder<Project>,
  actor: Actor,
  { sort = '-createdAt' }: ProjectQueryDto,
): SelectQueryBuilder<Project> {
  const registryNumber = `CASE WHEN ${isBlindSql(actor)} THEN NULL ELSE project.registryNumber END`;
  orderBySort(query, { ...PROJECT_SORTS, registryNumber }, sort);
  return query;
}

/** Matching words is the costly part, so it is done once, for both the page and the count. */
async function searchedPage(
  db: EntityManager,
  actor: Actor,
  filters: ProjectQueryDto,
): Promise<Page<Project>> {
  const matching = filtered(visibleProjects(db, actor), actor, filters).select('project.id');
  const matches = await readMany(db, sorted(matching, actor, filters));
  const ids = sliceOf(matches, { page: filters.page ?? 1, pageSize: filters.pageSize }).map(
    ({ id }) => id,
  );
  const page = withProjectNames(visibleProjects(db, actor))
    .select(LISTED)
    .andWhere('project.id = ANY((SELECT CAST(:ids AS integer[]))::integer[])', { ids });
  const items = ids.length > 0 ? await readMany(db, page) : [];
  items.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return { items, total: matches.length };
}

export async function projectPage(
  db: EntityManager,
  actor: Actor,
  filters: ProjectQueryDto,
): Promise<Page<Project>> {
  if (filters.q) return searchedPage(db, actor, filters);
  const { page = 1, pageSize = DEFAULT_PAGE_SIZE } = filters;
  const query = searchProjects(db, actor, filters).select(LISTED).limit(pageSize);
  const items = await readMany(db, query, (page - 1) * pageSize);
  if (page === 1 && items.length < pageSize) return { items, total: items.length };
  // Counting needs none of the joins.
  const counted = filtered(visibleProjects(db, actor), actor, filters);
  return { items, total: await readCount(db, counted) };
}

function filtered(
  query: SelectQueryBuilder<Project>,
  actor: Actor,
  filters: ProjectQueryDto,
): SelectQueryBuilder<Project> {
  const { familyId, inSubsanacion, lacksEndorsements } = filters;
  whereEquals(query, {
    'project.status': filters.status,
    'project.projectTypeId': filters.projectTypeId,
    'project.centerId': filters.centerId,
  });
  // In the text: calls differ so much in size that, as a parameter, it would be planned at each run.
  if (filters.convocatoriaId)
    query.andWhere(`project.convocatoriaId = ${Number(filters.convocatoriaId)}`);
  if (familyId) query.andWhere(IN_FAMILY, { familyId });
  if (inSubsanacion !== undefined)
    query.andWhere(`${inSubsanacion ? '' : 'NOT '}${inSubsanacionSql()}`);
  if (lacksEndorsements !== undefined && isStaff(actor))
    query.andWhere(`${lacksEndorsements ? '' : 'NOT '}${LACKS_ENDORSEMENT}`);
  if (filters.own) query.andWhere(isAuthorSql(actor));
  if (filters.centerId) query.andWhere(`NOT ${isBlindSql(actor)}`);
  whereProjectMatches(query, actor, filters.q);
  return query;
}

import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { LIVE_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { headsSql } from '#model/master-records/center-head.entity';
import { isOneOf, projectIs } from '#model/status-sql';
import { staffIds } from '#model/users/user.scope';
import { type Actor, actsAs, isStaff } from '#platform/access/actor';
import { AUTHOR_ROLES, READER_ROLES } from '#platform/access/roles';
import { manyInBatches } from '#platform/database/batches';
import { readMany } from '#platform/database/fast-reads';
import { Project } from './project.entity.js';

// Each piece of SQL is for a query with the alias `project` and the parameter `actorId`.

export const OWNS_OR_COAUTHORS = `project.owner_id = :actorId
  OR project.id = ANY(ARRAY(SELECT project_id FROM coauthor WHERE user_id = :actorId ))`;

/** SQL twin of `hasStakeIn`. */
export const HAS_STAKE = `( ${OWNS_OR_COAUTHORS} OR project.id = ANY(ARRAY(
  SELECT project_id FROM team_link WHERE user_id = :actorId AND disowned_at IS NULL
  UNION ALL SELECT headed.id FROM center_head head JOIN project headed ON ${headsSql('headed')}
    WHERE head.user_id = :actorId )))`;

/** The same for another account, whose id is this SQL. */
export const hasStakeSql = (userId: string): string => HAS_STAKE.replaceAll(':actorId', userId);

/** Nobody, in any role, decides on a project in which they have a stake. Filing it gives none. */
export function hasStakeIn(
  userId: number,
  project: Pick<Project, 'ownerId' | 'coauthorIds' | 'teamUserIds' | 'headUserIds'>,
): boolean {
  return (
    project.ownerId === userId ||
    project.coauthorIds.includes(userId) ||
    project.teamUserIds.includes(userId) ||
    project.headUserIds.includes(userId)
  );
}

/** The staff who may decide on the project. */
export async function impartialStaffIds(db: EntityManager, project: Project): Promise<number[]> {
  return (await staffIds(db)).filter((id) => !hasStakeIn(id, project));
}

/** A project's owner and co-authors, who are told of all that happens to it. */
export function authorIdsOf({
  ownerId,
  coauthorIds,
}: Pick<Project, 'ownerId' | 'coauthorIds'>): number[] {
  return [ownerId, ...coauthorIds];
}

/** In what capacity the actor writes the project, if any. A filer's part ends with its submission. */
export function authorshipOf(
  actor: Actor,
  project: Project,
): 'owner' | 'coauthor' | 'filer' | undefined {
  if (!actsAs(actor, AUTHOR_ROLES)) return undefined;
  if (project.ownerId === actor.userId) return 'owner';
  if (project.filedById === actor.userId && project.status === 'borrador' && isStaff(actor))
    return 'filer';
  return project.coauthorIds.includes(actor.userId) ? 'coauthor' : undefined;
}

/** Only authors see and change the working copy. */
export function isAuthor(actor: Actor, project: Project): boolean {
  return authorshipOf(actor, project) !== undefined;
}

/** SQL twin of `isAuthor`. */
export function isAuthorSql(actor: Actor): string {
  if (!actsAs(actor, AUTHOR_ROLES)) return 'FALSE';
  const filed = isStaff(actor)
    ? `OR project.filedById = :actorId AND ${projectIs('borrador')}`
    : '';
  return `( ${OWNS_OR_COAUTHORS} ${filed} )`;
}

/** A reader opens the project only after confirming that they have no conflict with it. */
const IS_ASSIGNED = `EXISTS (
  SELECT FROM evaluation assigned
  WHERE assigned.project_id = project.id AND assigned.evaluator_id = :actorId
    AND assigned.confirmed_at IS NOT NULL AND ${isOneOf('assigned.status', LIVE_EVALUATION_STATUSES)})`;

export function isReviewerOf(actor: Actor, project: Project): boolean {
  return project.reviewerId === actor.userId && actsAs(actor, ['corrector']);
}

/** SQL twin of `isReviewerOf`. */
export function isReviewerSql(actor: Actor): string {
  return actsAs(actor, ['corrector']) ? 'project.reviewerId = :actorId ' : 'FALSE';
}

function reviewsDeliveryOf(actor: Actor, project: Project): boolean {
  return actsAs(actor, ['corrector']) && project.deliveryReviewerIds.includes(actor.userId);
}

/** What follows the scores is for its authors, the staff and its reviewers, and not for its evaluators. */
export function seesOutcomeOf(actor: Actor, project: Project): boolean {
  return (
    isStaff(actor) ||
    isAuthor(actor, project) ||
    isReviewerOf(actor, project) ||
    reviewsDeliveryOf(actor, project)
  );
}

/** The one rule of who may know of a project. */
export function isVisibleSql(actor: Actor): string {
  if (isStaff(actor)) return 'TRUE';
  const assigned = actsAs(actor, READER_ROLES) ? IS_ASSIGNED : 'FALSE';
  const delivery = actsAs(actor, ['corrector'])
    ? ':actorId = ANY( project.deliveryReviewerIds )'
    : 'FALSE';
  return `(${isAuthorSql(actor)} OR ${assigned} OR ${isReviewerSql(actor)} OR ${delivery})`;
}

export function whereProjectVisible<Entity extends object>(
  query: SelectQueryBuilder<Entity>,
  actor: Actor,
): SelectQueryBuilder<Entity> {
  return query.andWhere(isVisibleSql(actor), { actorId: actor.userId });
}

export function visibleProjects(db: EntityManager, actor: Actor): SelectQueryBuilder<Project> {
  return whereProjectVisible(db.createQueryBuilder(Project, 'project'), actor);
}

/** What lists and headings show beside a project. */
export function withProjectNames<Entity extends object>(
  query: SelectQueryBuilder<Entity>,
): SelectQueryBuilder<Entity> {
  return query
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect(
      ['id', 'title', 'stage', 'opensAt', 'closesAt', 'plannedCloseOn', 'calendarId']
        .concat('evaluatorsPerProject', 'subsanacionDays', 'maxPerPresentador', 'maxPerCenter')
        .concat('hasBank', 'blindReview', 'thirdReadingRule', 'evaluationsDueOn')
        .concat(
          'acceptanceDays',
          'termsFrom',
          'executionStartsOn',
          'executionEndsOn',
          'justificationDueOn',
        )
        .map((column) => `convocatoria.${column}`),
    )
    .innerJoinAndSelect('project.projectType', 'type')
    .innerJoinAndSelect('project.owner', 'owner')
    .leftJoinAndSelect('project.center', 'center');
}

/** For a reaction to an event, whose actor may no longer see the project. */
export function namedProject(db: EntityManager, id: number): Promise<Project> {
  return withProjectNames(db.createQueryBuilder(Project, 'project')).where({ id }).getOneOrFail();
}

export function submittedIn(db: EntityManager, convocatoriaId: number): Promise<Project[]> {
  const query = withProjectNames(db.createQueryBuilder(Project, 'project'))
    .where(`convocatoria.id = :convocatoriaId AND NOT ${projectIs('borrador')}`, { convocatoriaId })
    .orderBy('project.registryNumber');
  return manyInBatches(query, { read: (some) => readMany(db, some) });
}

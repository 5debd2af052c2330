import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { actsAs, isStaff, type Actor } from '../../platform/access/actor.js';
import { AUTHOR_ROLES, READER_ROLES } from '../../platform/access/roles.js';
import { LIVE_EVALUATION_STATUSES } from '../evaluations/evaluation.lifecycle.js';
import { Project } from './project.entity.js';

/** SQL twin of `hasStakeIn`, for a query with the alias `project` and the parameter `actorId`. */
export const HAS_STAKE = 'project.ownerId = :actorId';

/** Nobody, in any role, decides on a project in which they have a stake. */
export function hasStakeIn(userId: number, project: Project): boolean {
  return project.ownerId === userId;
}

/** Only authors see and change the working copy. */
export function isAuthor(actor: Actor, project: Project): boolean {
  return project.ownerId === actor.userId && actsAs(actor, AUTHOR_ROLES);
}

const IS_ASSIGNED = `EXISTS (
  SELECT FROM evaluation assigned
  WHERE assigned.project_id = project.id AND assigned.evaluator_id = :actorId
    AND assigned.published_at IS NOT NULL AND assigned.status = ANY(:liveStatuses))`;

/** The one rule of who may know of a project, for any query that has the alias `project`. */
export function whereProjectVisible<Entity extends object>(
  query: SelectQueryBuilder<Entity>,
  actor: Actor,
): SelectQueryBuilder<Entity> {
  query.setParameters({ actorId: actor.userId, liveStatuses: LIVE_EVALUATION_STATUSES });
  if (isStaff(actor)) return query;
  const ways = [
    actsAs(actor, AUTHOR_ROLES) && 'project.ownerId = :actorId',
    actsAs(actor, READER_ROLES) && IS_ASSIGNED,
  ].filter(Boolean);
  return query.andWhere(`(${ways.join(' OR ') || 'FALSE'})`);
}

export function visibleProjects(db: EntityManager, actor: Actor): SelectQueryBuilder<Project> {
  return whereProjectVisible(db.createQueryBuilder(Project, 'project'), actor);
}

/** What lists and headings show beside a project. */
export function withProjectNames<Entity extends object>(
  query: SelectQueryBuilder<Entity>,
): SelectQueryBuilder<Entity> {
  return query
    .innerJoin('project.convocatoria', 'call')
    .addSelect(
      ['id', 'title', 'stage', 'opensAt', 'closesAt', 'calendarId']
        .concat('evaluatorsPerProject', 'subsanacionDays')
        .map((column) => `call.${column}`),
    )
    .innerJoinAndSelect('project.projectType', 'type')
    .innerJoinAndSelect('project.owner', 'owner')
    .leftJoinAndSelect('project.center', 'center');
}

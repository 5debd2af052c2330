import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { isBlindSql, searchableBy } from '../../model/proyectos/blind-review.js';
import type { Project } from '../../model/proyectos/project.entity.js';
import {
  isAuthorSql,
  visibleProjects,
  withProjectNames,
} from '../../model/proyectos/project.scope.js';
import { OPEN_SUBSANACION_STATUSES } from '../../model/subsanaciones/subsanacion.lifecycle.js';
import type { Actor } from '../../platform/access/actor.js';
import { orderBySort, whereEquals, whereMatches } from '../../platform/database/queries.js';
import { PROJECT_SORTS, type ProjectQueryDto } from './project-query.dto.js';

const SEARCHED = ['project.registryNumber', 'owner.firstName', 'owner.lastName', 'center.name'];

const IN_SUBSANACION = `EXISTS (SELECT FROM subsanacion WHERE project_id = project.id AND status = ANY(:openStatuses))`;
const IN_FAMILY = `EXISTS (SELECT FROM project_version in_force
  WHERE in_force.id = project.versionInForceId AND :familyId = ANY(in_force.family_ids))`;

/** One query for the list and for its export. */
export function searchProjects(
  db: EntityManager,
  actor: Actor,
  filters: ProjectQueryDto,
): SelectQueryBuilder<Project> {
  const { familyId, inSubsanacion } = filters;
  const query = withProjectNames(visibleProjects(db, actor));
  whereEquals(query, {
    'project.status': filters.status,
    'project.convocatoriaId': filters.convocatoriaId,
    'project.projectTypeId': filters.projectTypeId,
    'project.centerId': filters.centerId,
  });
  if (familyId) query.andWhere(IN_FAMILY, { familyId });
  if (inSubsanacion !== undefined)
    query.andWhere(`${inSubsanacion ? '' : 'NOT '}${IN_SUBSANACION}`, {
      openStatuses: OPEN_SUBSANACION_STATUSES,
    });
  if (filters.own) query.andWhere(isAuthorSql(actor));
  if (filters.centerId) query.andWhere(`NOT ${isBlindSql(actor)}`);
  whereMatches(query, searchableBy(actor, SEARCHED), filters.q);
  const registryNumber = `CASE WHEN ${isBlindSql(actor)} THEN NULL ELSE project.registryNumber END`;
  orderBySort(query, { ...PROJECT_SORTS, registryNumber }, filters.sort ?? '-createdAt');
  return query;
}

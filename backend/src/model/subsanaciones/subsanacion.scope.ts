import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { type Actor, isStaff } from '#platform/access/actor';
import { readMany } from '#platform/database/fast-reads';
import { isBlindSql } from '#model/proyectos/blind-review';
import { isAuthorSql, isReviewerSql, whereProjectVisible } from '#model/proyectos/project.scope';
import { Subsanacion } from './subsanacion.entity.js';
import { OPEN_SUBSANACION_STATUSES } from './subsanacion.lifecycle.js';

/**
 * Whoever sees a project sees the requests on its application. A blind reader sees only their own,
 * since the others may name people. Those that follow an award are not for its evaluators.
 */
export function visibleSubsanaciones(
  db: EntityManager,
  actor: Actor,
): SelectQueryBuilder<Subsanacion> {
  const query = db
    .createQueryBuilder(Subsanacion, 'request')
    .innerJoinAndSelect('request.project', 'project');
  whereProjectVisible(query, actor);
  if (isStaff(actor)) return query;
  return query
    .andWhere(`(request.requestedById = :actorId OR NOT ${isBlindSql(actor)})`)
    .andWhere(
      `(request.kind = 'solicitud' OR ${isAuthorSql(actor)} OR request.kind = 'justificacion' AND ${isReviewerSql(actor)})`,
    );
}

/** Of every project, for the portal's own upkeep, with what their terms depend on. */
export function openRequests(db: EntityManager): SelectQueryBuilder<Subsanacion> {
  return withCallTerms(
    db.createQueryBuilder(Subsanacion, 'request').innerJoinAndSelect('request.project', 'project'),
  )
    .where('request.status = ANY(:open)', { open: OPEN_SUBSANACION_STATUSES })
    .orderBy('project.id');
}

export function withCallTerms(
  query: SelectQueryBuilder<Subsanacion>,
): SelectQueryBuilder<Subsanacion> {
  return query
    .innerJoin('project.convocatoria', 'call')
    .addSelect(['call.id', 'call.calendarId', 'call.subsanacionExtendable']);
}

/** By project, with their items. A project has one at most. */
export async function openSubsanaciones(
  db: EntityManager,
  projectIds: readonly number[],
): Promise<Map<number, Subsanacion>> {
  if (projectIds.length === 0) return new Map();
  // Written so that one plan, on the index of open requests, serves any list of projects.
  const query = db
    .createQueryBuilder(Subsanacion, 'request')
    .innerJoinAndSelect('request.items', 'item')
    .where('request.projectId = ANY((SELECT CAST(:projectIds AS integer[]))::integer[])', {
      projectIds,
    })
    .andWhere(`request.status IN ('${OPEN_SUBSANACION_STATUSES.join("', '")}')`)
    .orderBy('item.id');
  const requests = await readMany(db, query);
  return new Map(requests.map((request) => [request.projectId, request]));
}

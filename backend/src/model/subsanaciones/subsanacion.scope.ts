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
    .createQueryBuilder(Subsanacion, 'subsanacion')
    .innerJoinAndSelect('subsanacion.project', 'project');
  whereProjectVisible(query, actor);
  if (isStaff(actor)) return query;
  return query
    .andWhere(`(subsanacion.requestedById = :actorId OR NOT ${isBlindSql(actor)})`)
    .andWhere(
      `(subsanacion.kind = 'solicitud' OR ${isAuthorSql(actor)} OR subsanacion.kind = 'justificacion' AND ${isReviewerSql(actor)})`,
    );
}

/** Of every project, for the portal's own upkeep, with what their terms depend on. */
export function everyOpenSubsanacion(db: EntityManager): SelectQueryBuilder<Subsanacion> {
  return withConvocatoriaTerms(
    db
      .createQueryBuilder(Subsanacion, 'subsanacion')
      .innerJoinAndSelect('subsanacion.project', 'project'),
  )
    .where('subsanacion.status = ANY(:open)', { open: OPEN_SUBSANACION_STATUSES })
    .orderBy('project.id');
}

export function withConvocatoriaTerms(
  query: SelectQueryBuilder<Subsanacion>,
): SelectQueryBuilder<Subsanacion> {
  return query
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect([
      'convocatoria.id',
      'convocatoria.calendarId',
      'convocatoria.subsanacionExtendable',
    ]);
}

/** By project, with their items. A project has one at most. */
export async function openSubsanaciones(
  db: EntityManager,
  projectIds: readonly number[],
): Promise<Map<number, Subsanacion>> {
  if (projectIds.length === 0) return new Map();
  // Written so that one plan, on the index of open requests, serves any list of projects.
  const query = db
    .createQueryBuilder(Subsanacion, 'subsanacion')
    .innerJoinAndSelect('subsanacion.items', 'item')
    .where('subsanacion.projectId = ANY((SELECT CAST(:projectIds AS integer[]))::integer[])', {
      projectIds,
    })
    .andWhere(`subsanacion.status IN ('${OPEN_SUBSANACION_STATUSES.join("', '")}')`)
    .orderBy('item.id');
  const subsanaciones = await readMany(db, query);
  return new Map(subsanaciones.map((subsanacion) => [subsanacion.projectId, subsanacion]));
}

import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { isBlindSql } from '#model/proyectos/blind-review';
import { isAuthorSql, isReviewerSql, isVisibleSql } from '#model/proyectos/project.scope';
import { type Actor, isStaff } from '#platform/access/actor';
import { readMany } from '#platform/database/fast-reads';
import { prepared } from '#platform/database/prepared';
import { hasTraitSql } from './subsanacion-kinds.js';
import { Subsanacion } from './subsanacion.entity.js';
import { IS_OPEN_SUBSANACION } from './subsanacion.lifecycle.js';

export const ANSWERED_LATE = '(subsanacion.responded_at > subsanacion.deadline)';

/**
 * Whoever sees a project sees the subsanaciones of its admission. A blind reader sees only those
 * that they asked for, since the others may name people.
 */
export function seesSubsanacionSql(actor: Actor): string {
  if (isStaff(actor)) return 'TRUE';
  return `${isVisibleSql(actor)} AND (subsanacion.requestedById = :actorId OR NOT ${isBlindSql(actor)})
    AND (${hasTraitSql('isOfAdmission')} OR ${isAuthorSql(actor)} OR ${hasTraitSql('isForReviewer')} AND ${isReviewerSql(actor)})`;
}

export function visibleSubsanaciones(
  db: EntityManager,
  actor: Actor,
): SelectQueryBuilder<Subsanacion> {
  return db
    .createQueryBuilder(Subsanacion, 'subsanacion')
    .innerJoinAndSelect('subsanacion.project', 'project')
    .where(seesSubsanacionSql(actor), { actorId: actor.userId });
}

/** The open subsanaciones of every project, whoever may see them, with what their terms depend on. */
export function everyOpenSubsanacion(db: EntityManager): SelectQueryBuilder<Subsanacion> {
  return withConvocatoriaTerms(
    db
      .createQueryBuilder(Subsanacion, 'subsanacion')
      .innerJoinAndSelect('subsanacion.project', 'project'),
  )
    .where(IS_OPEN_SUBSANACION)
    .orderBy('project.id');
}

export function withConvocatoriaTerms(
  query: SelectQueryBuilder<Subsanacion>,
): SelectQueryBuilder<Subsanacion> {
  return query
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect([
      'convocatoria.id',
      'convocatoria.title',
      'convocatoria.calendarId',
      'convocatoria.subsanacionExtendable',
    ]);
}

/** Gives each project's open subsanación with its items. A project has one at most. */
export async function openSubsanaciones(
  db: EntityManager,
  projectIds: readonly number[],
): Promise<Map<number, Subsanacion>> {
  if (projectIds.length === 0) return new Map();
  // Written so that one plan, on the index of open subsanaciones, serves any list of projects.
  const query = db
    .createQueryBuilder(Subsanacion, 'subsanacion')
    .innerJoinAndSelect('subsanacion.items', 'item')
    .where('subsanacion.projectId = ANY((SELECT CAST(:projectIds AS integer[]))::integer[])', {
      projectIds,
    })
    .andWhere(IS_OPEN_SUBSANACION)
    .orderBy('item.id');
  const subsanaciones = await readMany(db, query);
  return new Map(subsanaciones.map((subsanacion) => [subsanacion.projectId, subsanacion]));
}

/** The ids of a call's projects that have an open subsanación. */
export async function withOpenSubsanacion(
  db: EntityManager,
  convocatoriaId: number,
): Promise<Set<number>> {
  const rows = await prepared<{ id: number }>(
    db,
    `SELECT project.id FROM subsanacion JOIN project ON project.id = project_id
     WHERE project.convocatoria_id = $1 AND ${IS_OPEN_SUBSANACION}`,
    [convocatoriaId],
  );
  return new Set(rows.map(({ id }) => id));
}

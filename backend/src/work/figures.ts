import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { isAuthorSql } from '#model/proyectos/project.scope';
import { convocatoriaIs } from '#model/status-sql';
import { isStaff } from '#platform/access/actor';
import { projectsWhere } from './on-projects.js';
import type { Figure } from './step.js';

/** The value of an SQL aggregate over a query's rows. */
export async function aggregateOf(
  query: SelectQueryBuilder<ObjectLiteral>,
  aggregate: string,
): Promise<number> {
  const row = await query
    .select(`coalesce( ${aggregate} , 0)::bigint`, 'value')
    .getRawOne<{ value: number }>();
  return row?.value ?? 0;
}

/** Aggregates over every project for staff, and over their own for the others. Annulled calls are left out. */
export function overProjects(aggregate: string): Figure['value'] {
  return ({ db }, actor) => {
    const whose = isStaff(actor) ? 'TRUE' : isAuthorSql(actor);
    const projects = projectsWhere(db, whose, `NOT ${convocatoriaIs('anulada')}`);
    return aggregateOf(projects.setParameters({ actorId: actor.userId }).orderBy(), aggregate);
  };
}

export function countProjects(condition: string): Figure['value'] {
  return overProjects(`count(*) FILTER (WHERE ${condition} )`);
}

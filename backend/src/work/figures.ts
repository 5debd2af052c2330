import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { Project } from '#model/proyectos/project.entity';
import { isAuthorSql } from '#model/proyectos/project.scope';
import { convocatoriaIs } from '#model/status-sql';
import { type Actor, isStaff } from '#platform/access/actor';
import { readCount } from '#platform/database/fast-reads';
import { projectsWhere } from './on-projects.js';
import type { Figure } from './step.js';
import type { Moment } from './work.js';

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

/** Every project for staff, and their own for the others. Annulled calls are left out. */
export function projectsCounted({ db }: Moment, actor: Actor): SelectQueryBuilder<Project> {
  const whose = isStaff(actor) ? 'TRUE' : isAuthorSql(actor);
  return projectsWhere(db, whose, `NOT ${convocatoriaIs('anulada')}`)
    .setParameters({ actorId: actor.userId })
    .orderBy();
}

export function countProjects(condition: string): Figure['value'] {
  return (moment, actor) =>
    readCount(moment.db, projectsCounted(moment, actor).andWhere(`( ${condition} )`));
}

import { type EntityManager, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { convocatoriaIs } from '#model/status-sql';
import { may, type Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { Convocatoria } from './convocatoria.entity.js';

/** Everyone sees the published calls; drafts are for those who set them up. */
export function visibleConvocatorias(
  db: EntityManager,
  actor: Actor,
): SelectQueryBuilder<Convocatoria> {
  const query = db.createQueryBuilder(Convocatoria, 'convocatoria');
  return may(actor, 'convocatorias.manage')
    ? query
    : query.where(`NOT ${convocatoriaIs('borrador')}`);
}

export async function visibleConvocatoria(
  db: EntityManager,
  actor: Actor,
  id: number,
): Promise<Convocatoria> {
  const convocatoria = await visibleConvocatorias(db, actor)
    .innerJoinAndSelect('convocatoria.calendar', 'calendar')
    .andWhere('convocatoria.id = :id', { id })
    .getOne();
  return found(convocatoria, 'la convocatoria');
}

/** For a query with the alias `convocatoria`. */
export const IS_PUBLIC = `( convocatoria.isPublic AND NOT ${convocatoriaIs('borrador')} )`;

/** The one rule of which calls anybody can read, with no account. */
export function publicConvocatorias(db: EntityManager): SelectQueryBuilder<Convocatoria> {
  return db.createQueryBuilder(Convocatoria, 'convocatoria').where(IS_PUBLIC);
}

export function isAnonymised(db: EntityManager, id: number): Promise<boolean> {
  return db.existsBy(Convocatoria, { id, anonymisedAt: Not(IsNull()) });
}

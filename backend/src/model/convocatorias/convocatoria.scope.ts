import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { may, type Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { Convocatoria } from './convocatoria.entity.js';

/** Everyone sees the published calls; drafts are for those who set them up. */
export function visibleConvocatorias(
  db: EntityManager,
  actor: Actor,
): SelectQueryBuilder<Convocatoria> {
  const query = db.createQueryBuilder(Convocatoria, 'call');
  return may(actor, 'convocatorias.manage') ? query : query.where(`call.stage <> 'borrador'`);
}

export async function visibleConvocatoria(
  db: EntityManager,
  actor: Actor,
  id: number,
): Promise<Convocatoria> {
  const call = await visibleConvocatorias(db, actor)
    .innerJoinAndSelect('call.calendar', 'calendar')
    .andWhere('call.id = :id', { id })
    .getOne();
  return found(call, 'la convocatoria');
}

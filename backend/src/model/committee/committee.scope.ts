import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { convocatoriaIs } from '#model/status-sql';

/** In SQL, for a query with the alias `convocatoria` and the parameter `actorId`. */
export const SITS_ON_COMMITTEE = `convocatoria.committee @> jsonb_build_array(jsonb_build_object('userId', CAST(:actorId AS integer)))`;

/** The calls under way on whose committee this account sits. */
export function committeesOf(db: EntityManager, actorId: number): SelectQueryBuilder<Convocatoria> {
  return db
    .createQueryBuilder(Convocatoria, 'convocatoria')
    .where(`${SITS_ON_COMMITTEE} AND ${convocatoriaIs('publicada', 'provisional', 'resuelta')}`, {
      actorId,
    });
}

export function memberIdsOf({ committee }: Pick<Convocatoria, 'committee'>): number[] {
  return committee.flatMap(({ userId }) => userId ?? []);
}

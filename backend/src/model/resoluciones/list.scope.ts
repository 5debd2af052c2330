import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { SITS_ON_COMMITTEE } from '#model/committee/committee.scope';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { IS_BLIND } from '#model/convocatorias/convocatoria.lifecycle';
import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import { isOneOf, listIs } from '#model/status-sql';
import { type Actor, actsAs, isStaff } from '#platform/access/actor';
import { READER_ROLES } from '#platform/access/roles';
import type { ListKind } from './list-content.js';
import { PublishedList } from './published-list.entity.js';

const READS_IN_CONVOCATORIA = `EXISTS (SELECT FROM evaluation seat JOIN project read ON read.id = seat.project_id
  WHERE read.convocatoria_id = convocatoria.id AND seat.evaluator_id = :actorId AND seat.published_at IS NOT NULL)`;

/** They may yet be given a seat, and would remember what they had read. */
export const MAY_READ = `EXISTS (SELECT FROM role_assignment held
  WHERE held.user_id = :actorId AND held.is_active AND held.role = ANY(:readerRoles ))`;

const APPLIES_IN_CONVOCATORIA = `EXISTS (SELECT FROM project own WHERE own.convocatoria_id = convocatoria.id AND NOT ${isOneOf<ProjectStatus>('own.status', ['borrador'])}
  AND (own.owner_id = :actorId OR own.id IN (SELECT project_id FROM coauthor WHERE user_id = :actorId )))`;

/**
 * Everyone reads the published lists. They say whose each project is, so until a blind call is
 * resolved its readers get none of them whole. One who has applied in it gets their own rows.
 */
export function visibleLists(
  db: EntityManager,
  actor: Actor,
  reach: 'whole' | 'whole or own rows',
): SelectQueryBuilder<PublishedList> {
  const query = db
    .createQueryBuilder(PublishedList, 'list')
    .innerJoin(Convocatoria, 'convocatoria', 'convocatoria.id = list.convocatoriaId');
  if (isStaff(actor)) return query.where('TRUE');
  const applies = reach === 'whole' ? 'FALSE' : APPLIES_IN_CONVOCATORIA;
  const isReader = actsAs(actor, ['presentador', 'visitante'])
    ? `(${READS_IN_CONVOCATORIA} OR ${MAY_READ} OR ${SITS_ON_COMMITTEE}) AND NOT ${applies}`
    : 'TRUE';
  return query.where(`NOT (${IS_BLIND} AND ${isReader})`, {
    actorId: actor.userId,
    readerRoles: READER_ROLES,
  });
}

export function lastList(
  db: EntityManager,
  convocatoriaId: number,
  kind: ListKind,
): Promise<PublishedList | null> {
  return db.findOne(PublishedList, { where: { convocatoriaId, kind }, order: { number: 'DESC' } });
}

/** Whether an award has been renounced, offered or denied since the call's last final list. */
export async function isResolutionOutdated(
  db: EntityManager,
  convocatoriaId: number,
): Promise<boolean> {
  const changed = await db.query<unknown[]>(
    `SELECT FROM list_entry entry JOIN award USING (project_id)
     WHERE entry.list_id = (SELECT max(id) FROM published_list list WHERE convocatoria_id = $1 AND ${listIs('definitiva')})
       AND (award.amount <> (entry.row ->> 'awarded')::bigint OR award.remark <> coalesce(entry.row ->> 'remark', ''))
     LIMIT 1`,
    [convocatoriaId],
  );
  return changed.length > 0;
}

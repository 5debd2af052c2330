import type { EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import type { Actor } from '#platform/access/actor';
import { lockExclusive } from '#platform/database/locks';

/** Waits for the project commands under way, and keeps new ones out until the transaction ends. */
export async function lockConvocatoria(
  tx: EntityManager,
  actor: Actor,
  id: number,
): Promise<Convocatoria> {
  await lockExclusive(tx, 'convocatoria', id);
  return visibleConvocatoria(tx, actor, id);
}

// A PDF or a reply of Gara's is made outside any transaction, so a call can be anonymised between the
// reading of its data and its storing. Whoever makes one takes a mark first, and stores it with that mark.
import type { EntityManager } from 'typeorm';
import { lockExclusive, LOCKS } from '#platform/database/locks';

/** No call has this id, so its lock stands for them all. */
const ANY_CALL = 0;

export const ANONYMISED_MEANWHILE =
  'Se ha anonimizado una convocatoria mientras Gara respondía, y su respuesta no se ha guardado. Vuelve a intentarlo.';

/** How many calls have been anonymised. It only grows, since none of them can be deleted. */
export async function anonymisationMark(db: EntityManager): Promise<number> {
  const [{ mark }] = await db.query<[{ mark: number }]>(
    'SELECT count(anonymised_at)::integer AS mark FROM convocatoria',
  );
  return mark;
}

/** Waits for what is being stored, so that the caller can erase it, and turns away the rest. */
export function closeFence(tx: EntityManager): Promise<void> {
  return lockExclusive(tx, 'convocatoria', ANY_CALL);
}

/** Runs `store` and says so, unless a call has been anonymised since the mark or is being anonymised now. */
export function storeIfCurrent(
  db: EntityManager,
  mark: number,
  store: (tx: EntityManager) => Promise<unknown>,
): Promise<boolean> {
  return db.transaction(async (tx) => {
    // It does not wait, because anonymising a large call is slow and each waiter would hold a connection.
    const [{ isOpen }] = await tx.query<[{ isOpen: boolean }]>(
      'SELECT pg_try_advisory_xact_lock_shared($1, $2) AS "isOpen"',
      [LOCKS.convocatoria, ANY_CALL],
    );
    if (!isOpen || (await anonymisationMark(tx)) !== mark) return false;
    await store(tx);
    return true;
  });
}

import type { EntityManager } from 'typeorm';
import { usersHolding } from '#model/users/user.scope';
import { READER_ROLES } from '#platform/access/roles';

export function canStillRead(db: EntityManager, userId: number): Promise<boolean> {
  return usersHolding(db, READER_ROLES).andWhere('user.id = :userId', { userId }).getExists();
}

/**
 * Keeps these accounts, or every reader's, from being deleted or deactivated until the transaction
 * ends. Call it before taking a project's or a call's lock, since those changes lock in that order.
 */
export async function holdReaders(tx: EntityManager, userIds?: readonly number[]): Promise<void> {
  const readers = usersHolding(tx, READER_ROLES).select('user.id').orderBy('user.id');
  if (userIds) readers.andWhere('user.id = ANY(:userIds)', { userIds });
  await readers.setLock('pessimistic_read').getMany();
}

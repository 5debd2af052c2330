import { type EntityManager, IsNull } from 'typeorm';
import { User } from './user.entity.js';

/** The addresses whose twin accounts wait for an administrador. A deactivated twin needs none. */
export async function disputedAddresses(db: EntityManager): Promise<string[]> {
  const twins = await db.find(User, {
    select: { id: true, email: true },
    where: { isTwin: true, deactivatedAt: IsNull() },
    order: { email: 'ASC' },
  });
  return [...new Set(twins.map(({ email }) => email))];
}

/** The account that holds the address comes first, and then its twins. */
export function accountsAt(db: EntityManager, email: string): Promise<User[]> {
  const at = { email, deletedAt: IsNull() };
  return db.find(User, {
    where: [
      { ...at, holdsEmail: true },
      { ...at, isTwin: true },
    ],
    order: { holdsEmail: 'DESC', id: 'ASC' },
  });
}

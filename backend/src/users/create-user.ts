import type { EntityManager } from 'typeorm';
import { RoleAssignment, User } from '#model/users/user.entity';
import { byPrecedence, type Role } from '#platform/access/roles';
import { explainTaken } from './user-conflicts.js';

export type NewUser = Pick<User, 'firstName' | 'lastName' | 'email' | 'createdAt'> &
  Partial<
    Pick<
      User,
      | 'username'
      | 'passwordHash'
      | 'educationalCenterId'
      | 'emailStatus'
      | 'emailVouchedBy'
      | 'holdsEmail'
      | 'isTwin'
      | 'phone'
    >
  >;

export async function createUser(
  tx: EntityManager,
  details: NewUser,
  roles: readonly Role[],
): Promise<number> {
  const { id } = await tx.save(tx.create(User, details)).catch(explainTaken);
  await tx.insert(
    RoleAssignment,
    byPrecedence(roles).map((role) => ({ userId: id, role })),
  );
  return id;
}

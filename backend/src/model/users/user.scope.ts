import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import type { Role } from '../../platform/access/roles.js';
import { User } from './user.entity.js';

/** Active accounts that hold one of the roles, as `user`. */
export function usersHolding(db: EntityManager, roles: readonly Role[]): SelectQueryBuilder<User> {
  return db
    .createQueryBuilder(User, 'user')
    .where('user.deactivatedAt IS NULL')
    .andWhere(
      `EXISTS (SELECT FROM role_assignment held
               WHERE held.user_id = user.id AND held.is_active AND held.role = ANY(:heldRoles))`,
      { heldRoles: roles },
    );
}

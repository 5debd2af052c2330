import { type EntityManager, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { type Role, STAFF_ROLES } from '#platform/access/roles';
import { invalidFields } from '#platform/http/api-error';
import { isProved } from './address.js';
import { User } from './user.entity.js';

/** For a query with the alias `user` and the parameter `heldRoles`. */
export const HOLDS_ROLE = `EXISTS (SELECT FROM role_assignment held
  WHERE held.user_id = user.id AND held.is_active AND held.role = ANY(:heldRoles))`;

/** Active accounts that hold one of the roles, as `user`. */
export function usersHolding(db: EntityManager, roles: readonly Role[]): SelectQueryBuilder<User> {
  return db
    .createQueryBuilder(User, 'user')
    .where('user.deactivatedAt IS NULL')
    .andWhere(HOLDS_ROLE, { heldRoles: roles });
}

/** The administradores who can sign in with a password, and so whatever becomes of the provider. */
export function workingAdministradores(db: EntityManager): SelectQueryBuilder<User> {
  return usersHolding(db, ['administrador']).andWhere('user.passwordHash IS NOT NULL');
}

export function hasPassword(db: EntityManager, id: number): Promise<boolean> {
  return db.existsBy(User, { id, passwordHash: Not(IsNull()) });
}

export async function staffIds(db: EntityManager): Promise<number[]> {
  return (await usersHolding(db, STAFF_ROLES).getMany()).map(({ id }) => id);
}

/** For someone who is about to own a project. In a transaction, the account cannot end meanwhile. */
export async function requirePresentador(
  db: EntityManager,
  field: string,
  id: number,
): Promise<User> {
  await db.query('SELECT FROM app_user WHERE id = $1 FOR SHARE', [id]);
  const user = await usersHolding(db, ['presentador']).andWhere('user.id = :id', { id }).getOne();
  if (!user) throw invalidFields({ [field]: 'Elige una cuenta activa con el rol de presentador.' });
  // The teacher who invited it still holds a link with which to open it.
  if (!user.username && !isProved(user))
    throw invalidFields({
      [field]: 'Esa cuenta no está activada ni tiene el correo confirmado: confírmalo en Usuarios.',
    });
  return user;
}

/** SQL for the ids of the accounts whose name matches a search's pattern. A trigram index answers it. */
export function idsNamed(parameter: string): string {
  return `SELECT id FROM app_user WHERE searchable(first_name || ' ' || last_name) ~ ${parameter} `;
}

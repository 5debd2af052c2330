import { isProved, isProvedForStaff } from '#model/users/address';
import { activeRolesOf, fullName, type User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { byPrecedence, roleNames, type Role } from '#platform/access/roles';
import { RowFault } from '#platform/imports/read-rows';
import { looseKey } from '#platform/tables/column-mapping';
import { authorityOf, manages } from '#users/user-management.rules';
import type { PersonRow } from './user-rows.js';

/** A row, left with only what its account lacks. */
export interface AccountChange extends PersonRow {
  /** Absent for a new person. */
  userId?: number;
  /** Whose account has typed the address without proving it, and will lose it. */
  displaces?: string;
}

/** An import adds roles and families and sets the centre. It takes nothing away, and renames nobody. */
export function accountChange(
  actor: Actor,
  person: PersonRow,
  user: User | undefined,
  defaultRole: Role | undefined,
): AccountChange | RowFault {
  if (user && !isProved(user)) return inPlaceOf(actor, person, user, defaultRole);
  const change = user ? missingFrom(user, person) : withRole(person, defaultRole);
  if (!user && change.roles.length === 0) return new RowFault(`Falta el rol de ${person.email}.`);
  if (changesNothing(change)) return change;
  if (!manages(actor, [...change.roles, ...(user ? activeRolesOf(user) : [])])) {
    return new RowFault(
      'Solo un administrador gestiona las cuentas de coordinación y administración.',
    );
  }
  if (user?.deactivatedAt) return new RowFault(`La cuenta de ${person.email} está desactivada.`);
  // An invitation that is still waiting is issued again, so nobody else's link gains the role.
  if (user?.username && authorityOf(change.roles) > 0 && !isProvedForStaff(user))
    return new RowFault(
      `${person.email} solo lo ha confirmado un coordinador. Para darle un rol de gestión, comprueba antes que la cuenta «${user.username}» es de esa persona y confirma su correo en Usuarios.`,
    );
  const inactive = [change.center, ...change.families].find((record) => record?.isActive === false);
  return inactive
    ? new RowFault(`«${inactive.name}» ya no se puede elegir: se desactivó.`)
    : change;
}

/** An address that was merely typed is no match: the row invites its real owner. */
function inPlaceOf(
  actor: Actor,
  person: PersonRow,
  holder: User,
  defaultRole: Role | undefined,
): AccountChange | RowFault {
  if (holder.deactivatedAt) return new RowFault(`La cuenta de ${person.email} está desactivada.`);
  // Most likely it is the same person, and a second account would part them from their work.
  const isNamesake = looseKey(fullName(holder)) === looseKey(fullName(person));
  if ((holder.username && isNamesake) || !manages(actor, activeRolesOf(holder)))
    return new RowFault(
      `La cuenta de ${fullName(holder)} tiene ${person.email} sin confirmar. Si es esa persona, confirma su correo en Usuarios; si no, invítala desde allí.`,
    );
  const change = accountChange(actor, person, undefined, defaultRole);
  return change instanceof RowFault || !holder.username
    ? change
    : { ...change, displaces: fullName(holder) };
}

export function changesNothing({ roles, center, families }: AccountChange): boolean {
  return roles.length === 0 && !center && families.length === 0;
}

export function describeChange(change: AccountChange): string {
  const { userId, email, roles, center, families, displaces } = change;
  const added = [roleNames(roles), ...families.map(({ name }) => name)].filter(Boolean);
  return [
    fullName(change),
    email,
    center?.name,
    ...added.map((text) => (userId ? `añade ${text}` : text)),
    displaces && `la cuenta de ${displaces} pierde esta dirección, que tenía sin confirmar`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function withRole(person: PersonRow, defaultRole: Role | undefined): AccountChange {
  return person.roles.length === 0 && defaultRole ? { ...person, roles: [defaultRole] } : person;
}

function missingFrom(user: User, { roles, center, families }: PersonRow): AccountChange {
  const { id: userId, email, firstName, lastName } = user;
  const held = activeRolesOf(user);
  return {
    ...{ userId, email, firstName, lastName },
    roles: byPrecedence(roles.filter((role) => !held.includes(role))),
    center: center?.id === user.educationalCenterId ? undefined : center,
    families: families.filter(({ id }) => !user.expertiseFamilyIds.includes(id)),
  };
}

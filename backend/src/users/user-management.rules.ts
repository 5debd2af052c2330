import { isProved, isProvedForStaff } from '#model/users/address';
import type { User } from '#model/users/user.entity';
import { actsAs, type Actor, may } from '#platform/access/actor';
import type { Role } from '#platform/access/roles';
import { conflict, forbidden } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';

/** Higher for those who can manage more accounts. */
export function authorityOf(roles: readonly Role[]): number {
  if (roles.includes('administrador')) return 2;
  return roles.includes('coordinador') ? 1 : 0;
}

/** An administrador manages every role; a coordinador, only those below its own. */
export function manages(actor: Actor, roles: readonly Role[]): boolean {
  return actsAs(actor, ['administrador']) || authorityOf(roles) === 0;
}

export function requireManages(actor: Actor, roles: readonly Role[]): void {
  if (manages(actor, roles)) return;
  throw forbidden(
    'role_too_high',
    'Solo un administrador gestiona las cuentas de coordinación y administración.',
  );
}

/** Whether the actor's word would make the address count for more than it does. */
export function addsProof(actor: Actor, user: User): boolean {
  return actsAs(actor, ['administrador']) ? !isProvedForStaff(user) : !isProved(user);
}

/** Nobody confirms their own address, or an unattended session would be enough to get a reset link. */
export function unlessConfirmable(actor: Actor, user: User): Refusal {
  if (user.id === actor.userId)
    return conflict(
      'own_account',
      'Tu propio correo debe confirmarlo otra persona, o tú con el enlace que te enviamos.',
    );
  return user.deactivatedAt ? conflict('deactivated', 'La cuenta está desactivada.') : undefined;
}

/** Whoever sets the address of an account in use can then reset its password. */
export function unlessCorrectable(actor: Actor, user: User): Refusal {
  if (!user.username || user.emailStatus === 'pending' || may(actor, 'users.recover'))
    return undefined;
  return forbidden(
    'role_too_high',
    'Solo un administrador cambia el correo de una cuenta que ya está en uso.',
  );
}

import { actsAs, type Actor } from '../platform/access/actor.js';
import { STAFF_ROLES, type Role } from '../platform/access/roles.js';
import { forbidden } from '../platform/http/api-error.js';

/** An administrador manages every role; a coordinador, only those below its own. */
export function manages(actor: Actor, roles: readonly Role[]): boolean {
  return actsAs(actor, ['administrador']) || !roles.some((role) => STAFF_ROLES.includes(role));
}

export function requireManages(actor: Actor, roles: readonly Role[]): void {
  if (manages(actor, roles)) return;
  throw forbidden(
    'role_too_high',
    'Solo un administrador gestiona las cuentas de coordinación y administración.',
  );
}

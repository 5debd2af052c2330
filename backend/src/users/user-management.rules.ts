import { actsAs, type Actor } from '../platform/access/actor.js';
import type { Role } from '../platform/access/roles.js';
import { forbidden } from '../platform/http/api-error.js';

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

import { rolesWith, type Permission } from './permissions.js';
import { STAFF_ROLES, type Role } from './roles.js';

/** Who is asking, and when. Every service method takes it first. */
export interface Actor {
  readonly userId: number;
  /** Their session, when they came with one. */
  readonly signInId?: number;
  /** Their API token, when they came with one. */
  readonly tokenId?: number;
  /** The roles that count in this request: the chosen one, or else all that are active. */
  readonly roles: readonly Role[];
  /** The one among them that opened the route, for the audit log. */
  readonly actingAs: Role | null;
  /** When the request arrived. Deadlines are judged by it, not by how long the queue was. */
  readonly at: Date;
}

export function actsAs(actor: Actor, roles: readonly Role[]): boolean {
  return actor.roles.some((role) => roles.includes(role));
}

export function isStaff(actor: Actor): boolean {
  return actsAs(actor, STAFF_ROLES);
}

export function may(actor: Actor, permission: Permission): boolean {
  return actsAs(actor, rolesWith(permission));
}

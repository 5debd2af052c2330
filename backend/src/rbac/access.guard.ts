import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { ACCESS_RULE, type AccessRule } from '../platform/access/access.decorators.js';
import { rolesWith } from '../platform/access/permissions.js';
import type { Role } from '../platform/access/roles.js';
import { ApiError, forbidden } from '../platform/http/api-error.js';

/** Runs before every route. One that declares no rule is closed to everyone. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const rule = this.reflector.get<AccessRule | undefined>(ACCESS_RULE, context.getHandler());
    if (rule === 'public') return true;

    const request = context.switchToHttp().getRequest<Request>();
    if (!request.user) throw new ApiError(401, 'unauthenticated', 'No has iniciado sesión');
    const { userId, activeRoles } = request.user;
    const at = request.arrivedAt;
    if (rule === 'own-account') {
      request.actor = { userId, roles: activeRoles, actingAs: null, at };
      return true;
    }

    const roles = chosenRoles(request, activeRoles);
    const actingAs = rule && roles.find((role) => rolesWith(rule).includes(role));
    if (!actingAs) throw forbidden('forbidden', 'Tu rol no tiene permiso para hacer esto.');
    request.actor = { userId, roles, actingAs, at };
    return true;
  }
}

function chosenRoles(request: Request, activeRoles: readonly Role[]): readonly Role[] {
  // A link or a frame cannot send a header, so the role may come in the query.
  const chosen = request.get('X-Active-Role') || request.query.role;
  if (!chosen) return activeRoles;
  const role = activeRoles.find((held) => held === chosen);
  if (!role)
    throw forbidden('role_not_held', 'No tienes activo el rol con el que intentas actuar.');
  return [role];
}

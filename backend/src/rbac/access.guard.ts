import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { requiresTotp } from '../model/settings/settings.js';
import {
  ACCESS_RULE,
  OPEN_IN_MAINTENANCE,
  type AccessRule,
} from '../platform/access/access.decorators.js';
import { rolesWith } from '../platform/access/permissions.js';
import type { Role } from '../platform/access/roles.js';
import { ApiError, forbidden } from '../platform/http/api-error.js';
import { requireService } from '../settings/maintenance.js';
import { SettingsService } from '../settings/settings.service.js';

/** Runs before every route. One that declares no rule is closed to everyone. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly settings: SettingsService,
  ) {}

  canActivate(context: ExecutionContext): boolean {
    const route = context.getHandler();
    const request = context.switchToHttp().getRequest<Request>();
    const { current: settings } = this.settings;
    if (!this.reflector.get<boolean | undefined>(OPEN_IN_MAINTENANCE, route))
      requireService(settings, request.user?.activeRoles);

    const rule = this.reflector.get<AccessRule | undefined>(ACCESS_RULE, route);
    if (rule === 'public') return true;
    if (!request.user) throw new ApiError(401, 'unauthenticated', 'No has iniciado sesión');

    const { userId, signInId, activeRoles, hasTotp } = request.user;
    const caller = { userId, signInId, at: request.arrivedAt };
    const lacksTotp = !hasTotp && requiresTotp(settings, activeRoles);
    if (rule === 'own-account') {
      request.actor = { ...caller, roles: lacksTotp ? [] : activeRoles, actingAs: null };
      return true;
    }
    if (lacksTotp)
      throw forbidden('totp_setup_required', 'Tu rol exige activar la verificación en dos pasos.');

    const roles = chosenRoles(request, activeRoles);
    const actingAs = rule && roles.find((role) => rolesWith(rule).includes(role));
    if (!actingAs) throw forbidden('forbidden', 'Tu rol no tiene permiso para hacer esto.');
    request.actor = { ...caller, roles, actingAs };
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

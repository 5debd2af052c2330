import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { requiresTotp } from '#model/settings/settings';
import {
  ACCESS_RULE,
  OPEN_IN_MAINTENANCE,
  type AccessRule,
} from '#platform/access/access.decorators';
import { requirePageUser } from '#platform/access/page-user';
import { rolesWith } from '#platform/access/permissions';
import type { Role } from '#platform/access/roles';
import { ApiError, forbidden } from '#platform/http/api-error';
import { requireService } from '#settings/maintenance';
import { SettingsService } from '#settings/settings.service';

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
      requireService(settings, request.user && usableRoles(request.user));

    const rule = this.reflector.get<AccessRule | undefined>(ACCESS_RULE, route);
    if (rule === 'public') return true;
    if (!request.user) throw new ApiError(401, 'unauthenticated', 'No has iniciado sesión');

    requirePageUser(request);
    const { userId, signInId, token, activeRoles, hasTotp } = request.user;
    if (token) requireWithinToken(request, rule, token.readOnly, usableRoles(request.user));
    const caller = { userId, signInId, tokenId: token?.id, at: request.arrivedAt };
    const lacksTotp = !hasTotp && requiresTotp(settings, activeRoles);
    if (rule === 'own-account' || rule === 'identity') {
      request.actor = { ...caller, roles: lacksTotp ? [] : activeRoles, actingAs: null };
      return true;
    }
    if (lacksTotp) throw totpSetUpRequired();

    const roles = chosenRoles(request, usableRoles(request.user));
    const actingAs = rule && roles.find((role) => rolesWith(rule).includes(role));
    if (!actingAs) throw forbidden('forbidden', 'Tu rol no tiene permiso para hacer esto.');
    request.actor = { ...caller, roles, actingAs };
    return true;
  }
}

export function totpSetUpRequired(): ApiError {
  return forbidden('totp_setup_required', 'Tu rol exige activar la verificación en dos pasos.');
}

/** A token has its one role, for as long as its owner does. */
function usableRoles({ activeRoles, token }: Express.User): readonly Role[] {
  return token ? activeRoles.filter((role) => role === token.role) : activeRoles;
}

function requireWithinToken(
  { method }: Request,
  rule: AccessRule | undefined,
  readOnly: boolean,
  roles: readonly Role[],
): void {
  if (roles.length === 0)
    throw forbidden('role_not_held', 'Quien creó este token ya no tiene su rol.');
  if (rule === 'own-account')
    throw forbidden('session_required', 'Un token no da acceso a la cuenta: inicia sesión.');
  if (readOnly && method !== 'GET' && method !== 'HEAD')
    throw forbidden('read_only_token', 'Este token es de solo lectura.');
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

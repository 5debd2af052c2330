import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  Get,
  HttpCode,
  Post,
  SetMetadata,
} from '@nestjs/common';
import { ApiBearerAuth, ApiCookieAuth, ApiExtension } from '@nestjs/swagger';
import type { Request } from 'express';
import { ApiFileLink } from '#platform/http/output.decorators';
import type { Actor } from './actor.js';
import { rolesWith, type Permission } from './permissions.js';
import { ROLES } from './roles.js';

export const ACCESS_RULE = 'access-rule';
export const OPEN_IN_MAINTENANCE = 'open-in-maintenance';
export const BACKGROUND_POLL = 'background-poll';
export const SESSION_SCHEME = 'session';
export const TOKEN_SCHEME = 'token';

export type AccessRule = Permission | 'public' | 'own-account' | 'identity';

export function Public(): MethodDecorator {
  return SetMetadata(ACCESS_RULE, 'public');
}

/** For what belongs to the signed-in user whatever their role. A token has only a role, and is refused. */
export function OwnAccount(): MethodDecorator {
  return applyDecorators(
    SetMetadata(ACCESS_RULE, 'own-account'),
    ApiCookieAuth(SESSION_SCHEME),
    ApiExtension('x-roles', [...ROLES]),
    ApiExtension('x-own-account', true),
  );
}

/** Marks the route that says who the caller is, which a token may also ask. */
export function Identity(): MethodDecorator {
  return applyDecorators(
    OwnAccount(),
    SetMetadata(ACCESS_RULE, 'identity'),
    ApiBearerAuth(TOKEN_SCHEME),
  );
}

export function Requires(permission: Permission): MethodDecorator {
  return applyDecorators(
    SetMetadata(ACCESS_RULE, permission),
    ApiCookieAuth(SESSION_SCHEME),
    ApiBearerAuth(TOKEN_SCHEME),
    ApiExtension('x-roles', [...rolesWith(permission)]),
  );
}

export function Read(permission: Permission, path?: string): MethodDecorator {
  return applyDecorators(Requires(permission), Get(path));
}

/** A POST that acts on something that exists, and so answers 200 instead of 201. */
export function Command(permission: Permission, path?: string): MethodDecorator {
  return applyDecorators(Requires(permission), HttpCode(200), Post(path));
}

/** A GET of a file, which a plain link can open. */
export function Download(permission: Permission, path?: string): MethodDecorator {
  return applyDecorators(ApiFileLink(), Read(permission, path));
}

/** Marks a route that the maintenance page or an administrador's sign-in needs. */
export function OpenInMaintenance(): MethodDecorator {
  return SetMetadata(OPEN_IN_MAINTENANCE, true);
}

/** Marks a route that the browser calls by itself, which does not count as its user's activity. */
export function BackgroundPoll(): MethodDecorator {
  return SetMetadata(BACKGROUND_POLL, true);
}

export const CurrentActor = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Actor | undefined =>
    context.switchToHttp().getRequest<Request>().actor,
);

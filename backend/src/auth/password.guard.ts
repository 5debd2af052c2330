import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { badRequest } from '#platform/http/api-error';
import { Authenticator } from './authenticator.service.js';

export type AuthenticatedRequest = Request & { account: { userId: number } };

/** Leaves in `request.account` whose password it is. `request.user` is still whoever was signed in. */
@Injectable()
export class PasswordGuard implements CanActivate {
  constructor(private readonly authenticator: Authenticator) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    // Passport would also take credentials from the URL, and answer their absence in English.
    const body = request.body as Record<string, unknown> | undefined;
    if (![body?.username, body?.password].every((value) => value && typeof value === 'string'))
      throw badRequest('missing_credentials', 'Por favor ingresa usuario y contraseña');
    const account = await this.authenticator.verify('local', request);
    Object.assign(request, { account });
    return account !== false;
  }
}

import { Injectable, type ExecutionContext } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { Strategy } from 'passport-local';
import { badRequest } from '#platform/http/api-error';
import { validated } from '#platform/http/validation';
import { CredentialsDto } from './auth.dto.js';
import { CredentialsService } from './credentials.service.js';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly credentials: CredentialsService) {
    super({ passReqToCallback: true });
  }

  /** Guards run before the pipes, so the body is validated here. */
  async validate(request: Request): Promise<number> {
    return this.credentials.authenticate(await validated(CredentialsDto, request.body), request);
  }
}

/** Leaves the account's id in `request.authenticatedUserId`. */
@Injectable()
export class PasswordGuard extends AuthGuard('local') {
  override canActivate(context: ExecutionContext): Promise<boolean> {
    // Passport would also take credentials from the URL, and answer their absence in English.
    const body = context.switchToHttp().getRequest<Request>().body as Record<string, unknown>;
    if (![body?.username, body?.password].every((value) => value && typeof value === 'string')) {
      throw badRequest('missing_credentials', 'Por favor ingresa usuario y contraseña');
    }
    return super.canActivate(context) as Promise<boolean>;
  }

  override getAuthenticateOptions(): { property: string } {
    return { property: 'authenticatedUserId' };
  }
}

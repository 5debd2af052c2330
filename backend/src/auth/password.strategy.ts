import { Injectable } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import type { ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { Strategy } from 'passport-local';
import { DataSource, IsNull } from 'typeorm';
import { User } from '../model/users/user.entity.js';
import { ApiError, badRequest } from '../platform/http/api-error.js';
import { passwordMatches } from '../users/passwords.js';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly database: DataSource) {
    super();
  }

  /** Takes the username or the e-mail address. Returns the account's id. */
  async validate(username: string, password: string): Promise<number> {
    const name = username.trim().toLowerCase();
    const user = await this.database.manager.findOne(User, {
      select: { id: true, passwordHash: true },
      where: { [name.includes('@') ? 'email' : 'username']: name, deactivatedAt: IsNull() },
    });
    if (!(await passwordMatches(user?.passwordHash, password)) || !user) {
      throw new ApiError(401, 'invalid_credentials', 'Usuario o contraseña incorrectos');
    }
    return user.id;
  }
}

/** Leaves the account's id in `request.authenticatedUserId`. */
@Injectable()
export class PasswordGuard extends AuthGuard('local') {
  override canActivate(context: ExecutionContext): Promise<boolean> {
    // Guards run before validation, and passport would also take credentials from the URL.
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

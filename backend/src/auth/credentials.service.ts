import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { activeRolesOf, User } from '#model/users/user.entity';
import { Outbox } from '#notifications/mail/outbox.service';
import { ApiError, forbidden, invalidFields } from '#platform/http/api-error';
import { plainEmail } from '#platform/text/tidy';
import { requireService } from '#settings/maintenance';
import { SettingsService } from '#settings/settings.service';
import { passwordMatches } from '#users/passwords';
import { Throttle, type AttemptKey } from '#users/throttle.service';
import type { CredentialsDto } from './auth.dto.js';
import { KnownBrowsers } from './known-browsers.service.js';
import { SecondFactors } from './second-factors.service.js';

/** Decides whether someone is who they say. */
@Injectable()
export class CredentialsService {
  constructor(
    private readonly db: EntityManager,
    private readonly throttle: Throttle,
    private readonly secondFactors: SecondFactors,
    private readonly browsers: KnownBrowsers,
    private readonly settings: SettingsService,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
  ) {}

  /** Takes the username or the e-mail address. Returns the account's id. */
  async authenticate(
    { username, password, code }: CredentialsDto,
    request: Request,
  ): Promise<number> {
    const name = plainEmail(username);
    const accounts = await this.db.find(User, {
      select: { id: true, passwordHash: true, emailStatus: true, deactivatedAt: true },
      relations: { roleAssignments: true },
      where: name.includes('@')
        ? [
            { email: name, holdsEmail: true },
            { email: name, isTwin: true },
          ]
        : { username: name },
      order: { holdsEmail: 'DESC', id: 'ASC' },
    });
    const [named] = accounts;
    const browser = named && this.browsers.markOf(request, named.id);
    const attempt: AttemptKey = browser ? ['password', browser] : ['password', name, request.ip];
    // By the name that was typed, so that an account that does not exist is slowed just the same.
    const spread: AttemptKey = ['spread-password', name];
    await this.throttle.count(attempt);
    if (!browser) await this.throttle.count(spread);
    const user = await accountWith(password, accounts);
    if (!user) {
      // Recorded for an unknown name too, so that both take as long; the name itself may be a password.
      await this.audit.record(this.db, null, 'account.sign-in-failed', { aboutId: named?.id });
      throw new ApiError(401, 'invalid_credentials', 'Usuario o contraseña incorrectos');
    }
    await this.throttle.clear(attempt);
    if (!browser) await this.throttle.refund(spread);
    await this.admit(user, code, request);
    return user.id;
  }

  /** What is still asked of someone whom a password or the provider has identified. */
  async admit(user: User, code: string | undefined, request: Request): Promise<void> {
    if (user.deactivatedAt)
      throw new ApiError(
        401,
        'invalid_credentials',
        'Tu cuenta está desactivada. Si crees que es un error, avisa a la coordinación.',
      );
    requireService(this.settings.current, activeRolesOf(user));
    if (user.emailStatus === 'pending' && this.outbox.delivers) {
      throw forbidden(
        'email_not_verified',
        'Antes de entrar, verifica tu correo con el enlace que te enviamos. Si no te llega, la coordinación puede confirmarlo.',
      );
    }
    if (await this.secondFactors.isOn(this.db, user.id))
      await this.requireCode(user.id, code, this.browsers.markOf(request, user.id));
  }

  /** Checks the password of a user who is about to change how they sign in. Returns their username. */
  async confirmPassword(userId: number, password: string): Promise<string | null> {
    const attempt: AttemptKey = ['password', userId];
    await this.throttle.count(attempt);
    const user = await this.db.findOneOrFail(User, {
      select: { id: true, username: true, passwordHash: true },
      where: { id: userId },
    });
    if (!(await passwordMatches(user.passwordHash, password)))
      throw invalidFields({ currentPassword: 'La contraseña actual no es correcta' });
    await this.throttle.clear(attempt);
    return user.username;
  }

  /** Every unknown browser shares one count: whoever gets this far has the password, and six digits are few. */
  private async requireCode(
    userId: number,
    code: string | undefined,
    browser: string | undefined,
  ): Promise<void> {
    if (!code)
      throw new ApiError(
        401,
        'totp_required',
        'Escribe el código de tu aplicación de verificación.',
      );
    await this.throttle.count(['second-factor', browser ?? userId]);
    if (!(await this.secondFactors.accept(userId, code))) {
      await this.audit.record(this.db, null, 'account.sign-in-failed', {
        aboutId: userId,
        note: 'Código de verificación incorrecto.',
      });
      throw new ApiError(
        401,
        'invalid_totp',
        'El código de verificación no es correcto o ya se ha usado.',
      );
    }
    await this.throttle.clear(['second-factor', browser ?? userId]);
  }
}

/** Only twin accounts share an address, and the password tells them apart. */
async function accountWith(password: string, accounts: User[]): Promise<User | undefined> {
  // With no account a hash is checked all the same, so that an unknown name takes as long.
  for (const account of accounts.length > 0 ? accounts : [undefined])
    if (await passwordMatches(account?.passwordHash, password)) return account;
  return undefined;
}

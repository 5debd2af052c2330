import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import type { Request } from 'express';
import { DataSource, LessThan } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { SignIn } from '../model/users/sign-in.entity.js';
import { idleCutoff, SESSION_LIFETIME_MS } from '../model/users/sign-in.scope.js';
import { byPrecedence } from '../platform/access/roles.js';
import { Clock } from '../platform/clock/clock.js';
import { SESSION_COOKIE } from '../platform/http/openapi.js';

/** Activity is recorded no more often than this, so that most requests write nothing. */
const TOUCH_MS = 60_000;

type Done = (error: unknown) => void;

@Injectable()
export class SignInsService {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly audit: AuditService,
  ) {}

  /** Passport gives the session a new id, and saves it before this returns. */
  async start(request: Request, userId: number): Promise<void> {
    const now = this.clock.wallNow();
    const signIn = await this.database.transaction(async (tx) => {
      if (request.user) await tx.delete(SignIn, request.user.signInId);
      await this.audit.record(tx, { userId }, 'account.sign-in');
      return tx.save(
        tx.create(SignIn, {
          userId,
          startedAt: now,
          lastActiveAt: now,
          expiresAt: new Date(now.getTime() + SESSION_LIFETIME_MS),
          address: request.ip ?? '',
          userAgent: request.get('User-Agent')?.slice(0, 300) ?? '',
        }),
      );
    });
    const user = {
      signInId: signIn.id,
      userId,
      activeRoles: [],
      hasTotp: false,
      lastActiveAt: now,
    };
    await promisify((done: Done) => request.logIn(user, done))();
  }

  /** Read on every request, so a change of roles or a deactivation counts at once. */
  async restore(signInId: number): Promise<Express.User | undefined> {
    const now = this.clock.wallNow();
    const [user] = await this.database.query<Express.User[]>(
      `SELECT sign_in.id AS "signInId", account.id AS "userId", last_active_at AS "lastActiveAt",
              ARRAY(SELECT role FROM role_assignment WHERE user_id = account.id AND is_active)
                AS "activeRoles",
              EXISTS (SELECT FROM second_factor WHERE user_id = account.id AND confirmed_at IS NOT NULL)
                AS "hasTotp"
       FROM sign_in JOIN app_user account ON account.id = sign_in.user_id
       WHERE sign_in.id = $1 AND expires_at > $2 AND last_active_at > $3 AND deactivated_at IS NULL`,
      [signInId, now, idleCutoff(now)],
    );
    return user && { ...user, activeRoles: byPrecedence(user.activeRoles) };
  }

  async touch({ signInId, lastActiveAt }: Express.User): Promise<void> {
    const now = this.clock.wallNow();
    if (now.getTime() - lastActiveAt.getTime() < TOUCH_MS) return;
    await this.database.manager.update(SignIn, signInId, { lastActiveAt: now });
  }

  async end(request: Request): Promise<void> {
    const { user } = request;
    if (user) {
      await this.database.transaction(async (tx) => {
        await tx.delete(SignIn, user.signInId);
        await this.audit.record(tx, user, 'account.sign-out');
      });
    }
    await promisify((done: Done) => request.session.destroy(done))();
    request.res?.clearCookie(SESSION_COOKIE);
  }

  @Cron(CronExpression.EVERY_HOUR)
  async sweep(): Promise<void> {
    await this.database.manager.delete(SignIn, { expiresAt: LessThan(this.clock.wallNow()) });
    await this.database.query('DELETE FROM session WHERE expire < now()');
  }
}

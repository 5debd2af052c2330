import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import type { Request } from 'express';
import { DataSource, LessThan } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { SignIn } from '../model/users/sign-in.entity.js';
import { byPrecedence, type Role } from '../platform/access/roles.js';
import { Clock } from '../platform/clock/clock.js';
import { SESSION_COOKIE } from '../platform/http/openapi.js';

export const SESSION_LIFETIME_MS = 12 * 60 * 60 * 1000;

@Injectable()
export class SignInsService {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly audit: AuditService,
  ) {}

  /** Passport gives the session a new id, and saves it before this returns. */
  async start(request: Request, userId: number): Promise<void> {
    const startedAt = this.clock.wallNow();
    const expiresAt = new Date(startedAt.getTime() + SESSION_LIFETIME_MS);
    const signIn = await this.database.transaction(async (tx) => {
      if (request.user) await tx.delete(SignIn, request.user.signInId);
      await this.audit.record(tx, { userId }, 'account.sign-in', { subjectId: userId });
      return tx.save(tx.create(SignIn, { userId, startedAt, expiresAt }));
    });
    const user = { signInId: signIn.id, userId, activeRoles: [] };
    await promisify((done: (error: unknown) => void) => request.logIn(user, done))();
  }

  /** Read on every request, so a change of roles or a deactivation counts at once. */
  async restore(signInId: number): Promise<Express.User | undefined> {
    const [row] = await this.database.query<{ userId: number; roles: Role[] }[]>(
      `SELECT account.id AS "userId",
              ARRAY(SELECT role FROM role_assignment WHERE user_id = account.id AND is_active) AS roles
       FROM sign_in JOIN app_user account ON account.id = sign_in.user_id
       WHERE sign_in.id = $1 AND sign_in.expires_at > $2 AND account.deactivated_at IS NULL`,
      [signInId, this.clock.wallNow()],
    );
    return row && { signInId, userId: row.userId, activeRoles: byPrecedence(row.roles) };
  }

  async end(request: Request): Promise<void> {
    const { user } = request;
    if (user) {
      await this.database.transaction(async (tx) => {
        await tx.delete(SignIn, user.signInId);
        await this.audit.record(tx, user, 'account.sign-out', { subjectId: user.userId });
      });
    }
    await promisify((done: (error: unknown) => void) => request.session.destroy(done))();
    request.res?.clearCookie(SESSION_COOKIE);
  }

  @Cron(CronExpression.EVERY_HOUR)
  async sweep(): Promise<void> {
    await this.database.manager.delete(SignIn, { expiresAt: LessThan(this.clock.wallNow()) });
    await this.database.query('DELETE FROM session WHERE expire < now()');
  }
}

import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import type { Request } from 'express';
import { EntityManager, LessThan } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ApiToken } from '#model/users/api-token.entity';
import { SignIn } from '#model/users/sign-in.entity';
import { SESSION_LIFETIME_MS } from '#model/users/sign-in.scope';
import { requirePageUser } from '#platform/access/page-user';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { SESSION_COOKIE } from '#platform/http/openapi';
import { LIMITS } from '#platform/limits';
import { ownCookie } from './cookies.js';
import { KnownBrowsers } from './known-browsers.service.js';

/** Activity is recorded no more often than this, so that most requests write nothing. */
const TOUCH_MS = 60_000;

type Done = (error?: unknown) => void;

@Injectable()
export class SignInsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly browsers: KnownBrowsers,
    private readonly audit: AuditService,
    private readonly config: Config,
  ) {}

  /** `isConfirmed` says whether the user has only just proved who they are. */
  async start(request: Request, userId: number, isConfirmed = true): Promise<void> {
    const now = this.clock.wallNow();
    const signIn = await this.db.transaction(async (tx) => {
      if (request.user?.signInId) await tx.delete(SignIn, request.user.signInId);
      await this.audit.record(tx, { userId }, 'account.sign-in');
      await makeRoom(tx, userId);
      return tx.save(SignIn, {
        userId,
        startedAt: now,
        lastActiveAt: now,
        confirmedAt: isConfirmed ? now : null,
        expiresAt: new Date(now.getTime() + SESSION_LIFETIME_MS),
        address: request.ip ?? '',
        userAgent: request.get('User-Agent')?.slice(0, 300) ?? '',
      });
    });
    this.browsers.remember(request, userId);
    // Passport stores it under a new session id before it answers.
    await promisify((done: Done) => request.login({ signInId: signIn.id } as Express.User, done))();
  }

  async touch({ signInId, token, lastActiveAt }: Express.User): Promise<void> {
    const now = this.clock.wallNow();
    if (lastActiveAt && now.getTime() - lastActiveAt.getTime() < TOUCH_MS) return;
    if (token) await this.db.update(ApiToken, token.id, { lastUsedAt: now });
    if (signInId) await this.db.update(SignIn, signInId, { lastActiveAt: now });
  }

  async end(request: Request): Promise<void> {
    requirePageUser(request);
    const { user } = request;
    if (user?.signInId) {
      const { signInId } = user;
      await this.db.transaction(async (tx) => {
        await tx.delete(SignIn, signInId);
        await this.audit.record(tx, user, 'account.sign-out');
      });
    }
    await promisify((done: Done) => request.session.destroy(done))();
    const { name, options } = ownCookie(this.config, SESSION_COOKIE);
    request.res?.clearCookie(name, options);
  }

  @Cron(CronExpression.EVERY_HOUR)
  async sweep(): Promise<void> {
    await this.db.delete(SignIn, { expiresAt: LessThan(this.clock.wallNow()) });
    await this.db.query('DELETE FROM session WHERE expire < now()');
  }
}

/** The sessions that have been idle longest give way, so that the limit never keeps anyone out. */
async function makeRoom(tx: EntityManager, userId: number): Promise<void> {
  await tx.query(
    `DELETE FROM sign_in WHERE id IN (
       SELECT id FROM sign_in WHERE user_id = $1 ORDER BY last_active_at DESC, id DESC OFFSET $2)`,
    [userId, LIMITS.sessions - 1],
  );
}

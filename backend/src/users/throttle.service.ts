import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThan, MoreThan } from 'typeorm';
import { Attempt } from '#model/users/attempt.entity';
import { Clock } from '#platform/clock/clock';
import { TooManyAttempts } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';

const WINDOW_MS = 15 * 60_000;

/** How many attempts each window allows. */
const ALLOWED = {
  password: 10,
  'spread-password': 50,
  'second-factor': 10,
  code: 20,
  registration: 10,
  mail: 5,
  'email-change': 10,
  'own-data': 5,
  // These are counted by address alone, so they leave room for a whole school.
  'domain-registration': 200,
  sso: 2000,
  'public-read': 20_000,
};

/**
 * What is tried, and by whom. An account goes together with the address that tries it: alone, the
 * first would let anyone lock a victim out, and the second would lock out a school. The wider count
 * of `spread-password` is the exception, and it spares the browsers that the account has used.
 */
export type AttemptKey = [kind: keyof typeof ALLOWED, ...who: (string | number | undefined)[]];

type Tally = Pick<Attempt, 'count' | 'resetsAt'>;

@Injectable()
export class Throttle {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Counted before the attempt, so that parallel ones cannot slip past. Not inside a transaction. */
  async count(key: AttemptKey): Promise<void> {
    const { count, resetsAt } = await this.add(key, 1, WINDOW_MS);
    if (count > ALLOWED[key[0]]) throw this.refusalUntil(resetsAt);
  }

  /** Adds to a count that every process shares, and starts it again if its window has passed. */
  async add(key: readonly unknown[], amount: number, windowMs: number): Promise<Tally> {
    const now = this.clock.wallNow();
    const [tally] = await this.db.query<[Tally]>(
      `INSERT INTO attempt (key, count, resets_at) VALUES ($1, $4, $3)
       ON CONFLICT (key) DO UPDATE SET
         count = CASE WHEN attempt.resets_at <= $2 THEN $4 ELSE attempt.count + $4 END,
         resets_at = CASE WHEN attempt.resets_at <= $2 THEN $3 ELSE attempt.resets_at END
       RETURNING count, resets_at AS "resetsAt"`,
      [digestOf(key), now, new Date(now.getTime() + windowMs), amount],
    );
    return tally;
  }

  refusalUntil(resetsAt: Date, cause?: string): TooManyAttempts {
    const seconds = Math.ceil((resetsAt.getTime() - this.clock.wallNow().getTime()) / 1000);
    return new TooManyAttempts(seconds, cause);
  }

  /** Takes back one attempt that turned out to be right, and leaves the wrong ones counted. */
  async refund(key: AttemptKey): Promise<void> {
    await this.db.decrement(Attempt, { key: digestOf(key), count: MoreThan(0) }, 'count', 1);
  }

  async clear(key: AttemptKey): Promise<void> {
    await this.db.delete(Attempt, { key: digestOf(key) });
  }

  @Cron(CronExpression.EVERY_HOUR)
  async sweep(): Promise<void> {
    await this.db.delete(Attempt, { resetsAt: LessThan(this.clock.wallNow()) });
  }
}

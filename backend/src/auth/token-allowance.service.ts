import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { Clock } from '#platform/clock/clock';
import { formatNumber } from '#platform/text/spanish';
import { SettingsService } from '#settings/settings.service';
import { Throttle } from '#users/throttle.service';

const MINUTE_MS = 60_000;
const SHARES_IN_A_MINUTE = 100;

/** The requests of one token that this process has reserved and not yet served. */
interface Share {
  left: number;
  /** Whether the minute has nothing more to give. */
  isLast: boolean;
  resetsAt: Date;
}

/**
 * Limits each token's requests in a minute. A process reserves a hundredth of the limit at a time
 * from a count in the database, so most requests cost no statement, and all the processes together
 * never serve more than the limit.
 */
@Injectable()
export class TokenAllowance {
  private readonly shares = new Map<number, Promise<Share>>();

  constructor(
    private readonly throttle: Throttle,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  async spend(tokenId: number): Promise<void> {
    const held = this.shares.get(tokenId);
    const share = await held;
    if (share && share.resetsAt > this.clock.wallNow()) {
      if (share.left > 0) return void (share.left -= 1);
      if (share.isLast)
        throw this.throttle.refusalUntil(
          share.resetsAt,
          `Este token ha agotado sus ${formatNumber(this.limit)} peticiones por minuto.`,
        );
    }
    // Requests that arrive together wait for the same reservation.
    if (this.shares.get(tokenId) === held) this.shares.set(tokenId, this.reserve(tokenId));
    return this.spend(tokenId);
  }

  /** Otherwise a token that is no longer used would stay in memory for ever. */
  @Cron(CronExpression.EVERY_DAY_AT_4AM)
  forget(): void {
    this.shares.clear();
  }

  private get limit(): number {
    return this.settings.current.tokenRequestsPerMinute;
  }

  private async reserve(tokenId: number): Promise<Share> {
    const { limit } = this;
    const size = Math.ceil(limit / SHARES_IN_A_MINUTE);
    try {
      const { count, resetsAt } = await this.throttle.add(['token', tokenId], size, MINUTE_MS);
      return { left: size - Math.max(0, count - limit), isLast: count >= limit, resetsAt };
    } catch (error) {
      this.shares.delete(tokenId);
      throw error;
    }
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Logger, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import {
  EntityManager,
  type EntityTarget,
  type FindOneOptions,
  IsNull,
  Not,
  type ObjectLiteral,
} from 'typeorm';
import type { Clock } from '#platform/clock/clock';

const POLL_MS = 1000;

export interface Queue<Row> {
  table: EntityTarget<Row>;
  /** The column that counts how many times a row has been taken. */
  attempts: keyof Row & string;
  /** If its process dies, a row is taken up again after this long. */
  leaseMs: number;
  renewalMs: number;
  /** How long a portal that is stopping waits for the row in hand. */
  patienceMs: number;
  /** Finds the next row that is waiting, or whose lease has run out. */
  next(now: Date): Pick<FindOneOptions<Row>, 'where' | 'order'>;
  /** What else changes in a row when it is taken. */
  started?(): Partial<Row>;
}

export interface Lease<Row> {
  /** It is written with each renewal. */
  progress: Partial<Row>;
  /** The row has been deleted, or taken by another process. */
  isLost: boolean;
  /** Changes the row and says so, unless the lease is lost. */
  write(changes: Partial<Row>): Promise<boolean>;
}

/**
 * Works through a table's rows outside any request, on whichever replica is free. A row commits
 * with its cause, and is leased instead of locked, so that no connection is held while it is run.
 */
export abstract class LeasedQueue<
  Row extends { id: number; leasedUntil: Date | null },
> implements OnModuleDestroy {
  protected readonly logger = new Logger(this.constructor.name);
  protected stopping = false;
  private isPolling = false;
  private isFailing = false;
  private readonly drains = new Set<Promise<void>>();

  constructor(
    protected readonly db: EntityManager,
    protected readonly clock: Clock,
    private readonly queue: Queue<Row>,
  ) {}

  /** It must leave the row finished, or waiting for another attempt. */
  protected abstract run(row: Row, lease: Lease<Row>): Promise<void>;

  /** Whether rows may be taken now. */
  protected isOpen(): Promise<boolean> {
    return Promise.resolve(true);
  }

  @Interval(POLL_MS)
  async poll(): Promise<void> {
    if (this.stopping || this.isPolling || this.drains.size > 0) return;
    this.isPolling = true;
    try {
      const waiting = this.queue.next(this.clock.wallNow());
      if (await this.db.exists(this.queue.table, waiting)) await this.drain();
      this.isFailing = false;
    } catch (error) {
      // While the database is away, every poll fails in the same way.
      if (!this.isFailing) this.logger.warn(error);
      this.isFailing = true;
    }
    this.isPolling = false;
  }

  /** Runs rows until none is waiting. */
  drain(): Promise<void> {
    const drain = this.runWaiting().finally(() => this.drains.delete(drain));
    this.drains.add(drain);
    return drain;
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await Promise.race([this.idle(), sleep(this.queue.patienceMs, undefined, { ref: false })]);
  }

  protected idle(): Promise<unknown> {
    return Promise.allSettled(this.drains);
  }

  private async runWaiting(): Promise<void> {
    for (let row; !this.stopping && (await this.isOpen()) && (row = await this.take());) {
      const { table, attempts, renewalMs } = this.queue;
      const ours = { id: row.id, [attempts]: row[attempts], leasedUntil: Not(IsNull()) };
      const lease: Lease<Row> = {
        progress: {},
        isLost: false,
        write: async (changes) =>
          (await this.db.update<ObjectLiteral>(table, ours, changes)).affected === 1,
      };
      // A renewal that fails for want of the database is simply tried again.
      const renewal = setInterval(() => {
        lease.write({ ...lease.progress, leasedUntil: this.leaseEnd() }).then(
          (isOurs) => (lease.isLost ||= !isOurs),
          () => undefined,
        );
      }, renewalMs).unref();
      await this.run(row, lease).finally(() => clearInterval(renewal));
    }
  }

  private take(): Promise<Row | null> {
    const { table, attempts } = this.queue;
    return this.db.transaction(async (tx) => {
      const lock = { mode: 'pessimistic_write', onLocked: 'skip_locked' } as const;
      const row = await tx.findOne(table, { ...this.queue.next(this.clock.wallNow()), lock });
      if (!row) return null;
      const taken = {
        ...this.queue.started?.(),
        [attempts]: Number(row[attempts]) + 1,
        leasedUntil: this.leaseEnd(),
      };
      await tx.update<ObjectLiteral>(table, row.id, taken);
      return { ...row, ...taken };
    });
  }

  private leaseEnd(): Date {
    return new Date(this.clock.wallNow().getTime() + this.queue.leaseMs);
  }
}

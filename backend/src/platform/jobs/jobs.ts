import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnModuleInit,
} from '@nestjs/common';
import PgBoss from 'pg-boss';
import { DataSource, type EntityManager } from 'typeorm';
import { lockExclusive } from '#platform/database/locks';
import { poolOf } from '#platform/database/pool';

const QUEUES = ['mail', 'files'] as const;
const STOP_TIMEOUT_MS = 5000;

type Queue = (typeof QUEUES)[number];

/** Work that runs outside the request, on whichever replica is free. */
@Injectable()
export class Jobs implements OnModuleInit, BeforeApplicationShutdown {
  private readonly boss: PgBoss;

  constructor(private readonly database: DataSource) {
    const pool = poolOf(database);
    const db = { executeSql: (text: string, values: unknown[]) => pool.query(text, values) };
    this.boss = new PgBoss({ db, schedule: false });
    this.boss.on('error', (error) => new Logger(Jobs.name).warn(error.message));
  }

  async onModuleInit(): Promise<void> {
    // This transaction only holds the lock: two replicas that create a queue at once deadlock.
    await this.database.transaction(async (lock) => {
      await lockExclusive(lock, 'migrations');
      await this.boss.start();
      for (const queue of QUEUES) await this.boss.createQueue(queue);
    });
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.boss.stop({ timeout: STOP_TIMEOUT_MS });
  }

  /** The job commits with its cause, or not at all. */
  async send(tx: EntityManager, queue: Queue): Promise<void> {
    const executeSql = async (text: string, values: unknown[]): Promise<{ rows: unknown[] }> => ({
      rows: await tx.query<unknown[]>(text, values),
    });
    await this.boss.send(queue, {}, { db: { executeSql } });
  }

  /** One run answers for all the jobs that were waiting. */
  async work(queue: Queue, run: () => Promise<void>): Promise<void> {
    await this.boss.work(queue, { batchSize: 500, pollingIntervalSeconds: 1 }, run);
  }
}

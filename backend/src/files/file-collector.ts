import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { Clock, daysAfter } from '#platform/clock/clock';
import { tryLockExclusive } from '#platform/database/locks';
import { FileStore } from '#platform/storage/file-store';
import { StoreAlarms } from './store-alarms.service.js';
import { claimStore } from './store-owner.js';
import { isOurKey, keysInUse } from './stored-keys.js';

/** The only thing that removes what users have stored. Holding its lock keeps it away. */
@Injectable()
export class FileCollector {
  constructor(
    private readonly db: EntityManager,
    private readonly store: FileStore,
    private readonly clock: Clock,
    private readonly alarms: StoreAlarms,
  ) {}

  /** Resolves to whether the store is this portal's. If it is another's, the administradores are told. */
  async claim(): Promise<boolean> {
    const isOurs = await claimStore(this.db.dataSource, this.store);
    if (!isOurs) await this.alarms.foreignStore();
    return isOurs;
  }

  /** Removes contents with no row. It spares the last day's, whose row may be on its way. */
  @Cron(CronExpression.EVERY_DAY_AT_4AM)
  async collect(): Promise<void> {
    if (!(await this.claim())) return;
    await this.db.transaction(async (tx) => {
      if (!(await tryLockExclusive(tx, 'fileCollector'))) return;
      const cutoff = daysAfter(this.clock.wallNow(), -1);
      const inUse = await keysInUse(tx);
      for await (const { key, modifiedAt } of this.store.list()) {
        if (isOurKey(key) && !inUse.has(key) && modifiedAt < cutoff) {
          await this.store.remove(key);
        }
      }
    });
  }
}

import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { DataSource } from 'typeorm';
import { StoredFile } from '../model/files/stored-file.entity.js';
import { Clock, daysAfter } from '../platform/clock/clock.js';
import { tryLockExclusive } from '../platform/database/locks.js';
import { FileStore } from '../platform/storage/file-store.js';

const OUR_KEYS = /^[0-9a-f]{32}$/;

/** The only thing that removes stored contents. Holding its lock keeps it away. */
@Injectable()
export class FileCollector {
  constructor(
    private readonly database: DataSource,
    private readonly store: FileStore,
    private readonly clock: Clock,
  ) {}

  /** Removes contents with no row. It spares the last day's, whose row may be on its way. */
  @Cron(CronExpression.EVERY_DAY_AT_4AM)
  async collect(): Promise<void> {
    await this.database.transaction(async (tx) => {
      if (!(await tryLockExclusive(tx, 'fileCollector'))) return;
      const cutoff = daysAfter(this.clock.wallNow(), -1);
      const files = await tx.find(StoredFile, { select: { storageKey: true } });
      const inUse = new Set(files.map((file) => file.storageKey));
      for await (const { key, modifiedAt } of this.store.list()) {
        if (OUR_KEYS.test(key) && !inUse.has(key) && modifiedAt < cutoff) {
          await this.store.remove(key);
        }
      }
    });
  }
}

import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, In, IsNull, LessThan } from 'typeorm';
import { isForeignStore } from '#files/store-owner';
import { FileJob, type FileJobKind } from '#model/files/file-job.entity';
import type { Actor } from '#platform/access/actor';
import { Clock, daysAfter } from '#platform/clock/clock';
import { lockExclusive } from '#platform/database/locks';
import { FileStore } from '#platform/storage/file-store';

export const EXPORT_KEPT_DAYS = 7;

@Injectable()
export class FileJobs {
  constructor(
    private readonly db: EntityManager,
    private readonly store: FileStore,
    private readonly clock: Clock,
  ) {}

  /** Asking again for what is under way gives that same job, and `isNew` is false. */
  async request(
    tx: EntityManager,
    actor: Actor,
    kind: FileJobKind,
    convocatoriaId?: number,
  ): Promise<{ job: FileJob; isNew: boolean }> {
    await lockExclusive(tx, 'fileJobs');
    const underWay = await tx.findOneBy(FileJob, {
      kind,
      status: In(['queued', 'running']),
      ...(convocatoriaId
        ? { convocatoriaId, requestedById: actor.userId }
        : { convocatoriaId: IsNull() }),
    });
    if (underWay) return { job: underWay, isNew: false };
    const { id } = await tx.save(FileJob, {
      kind,
      convocatoriaId,
      status: 'queued',
      requestedById: actor.userId,
      requestedAt: actor.at,
    });
    return { job: await tx.findOneByOrFail(FileJob, { id }), isNew: true };
  }

  /** A running job stops when it finds its row gone. */
  async discard({ id, status, storageKey }: FileJob): Promise<void> {
    await this.db.delete(FileJob, id);
    // If the store is down, the collector removes it another day.
    if (status === 'done' && storageKey) await this.removeExport(storageKey).catch(() => undefined);
  }

  /** A restored copy has the rows of exports that its original is still offering. */
  private async removeExport(storageKey: string): Promise<void> {
    if (!(await isForeignStore(this.db.dataSource, this.store)))
      await this.store.remove(storageKey);
  }

  @Cron(CronExpression.EVERY_HOUR)
  async dropOldExports(): Promise<void> {
    const finishedAt = LessThan(daysAfter(this.clock.now(), -EXPORT_KEPT_DAYS));
    for (const job of await this.db.findBy(FileJob, { kind: 'export', finishedAt }))
      await this.discard(job);
  }
}

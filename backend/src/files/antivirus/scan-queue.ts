import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, LessThanOrEqual, Or } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { usesOf } from '#files/verification/file-uses';
import { FileScan } from '#model/files/file-scan.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { DomainEvents } from '#platform/events/domain-events';
import { type Lease, LeasedQueue, type Queue } from '#platform/jobs/leased-queue';
import { FileStore } from '#platform/storage/file-store';
import { scan, type Verdict } from './clamd.js';
import { FileWithheld } from './file-withheld.event.js';

/** After a failure the scanner is left alone for this long, however many files are waiting. */
const REST_MS = 2000;

/** After a reader has waited in vain nobody waits for this long, unless a scan ends meanwhile. */
const STUCK_MS = 60_000;

const LOST: Verdict = { status: 'unscannable', detail: 'No está en el almacén del portal.' };

const QUEUE: Queue<FileScan> = {
  table: FileScan,
  attempts: 'attempts',
  leaseMs: 60_000,
  renewalMs: 20_000,
  patienceMs: 1000,
  next: (now) => ({
    where: { status: 'pending', leasedUntil: Or(IsNull(), LessThanOrEqual(now)) },
    // A file on which the scanner always fails goes behind the others.
    order: { attempts: 'ASC', id: 'ASC' },
  }),
};

/** Scans uploads after they have been acknowledged, so that no deadline waits for the scanner. */
@Injectable()
export class ScanQueue extends LeasedQueue<FileScan> {
  /** How long a reader waits for a file that has only just been uploaded. */
  patienceMs = 5000;
  private failure: { at: number; cause: string } | undefined;
  private stuckAt = -Infinity;
  private readonly underWay = new Map<number, Promise<void>>();

  constructor(
    db: EntityManager,
    clock: Clock,
    private readonly config: Config,
    private readonly store: FileStore,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {
    super(db, clock, QUEUE);
  }

  /** Scans a file out of its turn. If that fails or takes long, it stays pending. */
  async hurry(fileId: number): Promise<void> {
    // An export asks for thousands of files in a row, and must not wait for a hung scanner at each.
    if (performance.now() - this.stuckAt < STUCK_MS || !(await this.isOpen())) return;
    const patience = sleep(this.patienceMs, 'spent', { ref: false });
    if ((await Promise.race([this.attempt(fileId), patience])) === 'spent')
      this.stuckAt = performance.now();
  }

  protected override isOpen(): Promise<boolean> {
    const rests = this.failure !== undefined && performance.now() - this.failure.at < REST_MS;
    return Promise.resolve(this.config.clamd !== undefined && !rests);
  }

  protected async run({ id }: FileScan, lease: Lease<FileScan>): Promise<void> {
    await this.attempt(id);
    await lease.write({ leasedUntil: null });
  }

  private attempt(fileId: number): Promise<void> {
    const attempt =
      this.underWay.get(fileId) ??
      this.settle(fileId)
        .then(
          () => {
            this.failure = undefined;
            this.stuckAt = -Infinity;
          },
          (error: unknown) => {
            // While the scanner is away, every attempt fails in the same way.
            const cause = String(error);
            if (this.failure?.cause !== cause) this.logger.warn(error);
            this.failure = { at: performance.now(), cause };
          },
        )
        .finally(() => this.underWay.delete(fileId));
    this.underWay.set(fileId, attempt);
    return attempt;
  }

  private async settle(id: number): Promise<void> {
    const file = await this.db.findOneBy(StoredFile, { id });
    if (!file || !this.config.clamd) return;
    const content = await this.store.read(file.storageKey);
    const verdict = content
      ? await scan(this.config.clamd, content).finally(() => content.destroy())
      : LOST;
    await this.db.transaction(async (tx) => {
      const settled = { ...verdict, since: this.clock.wallNow() };
      // Another process may have scanned it too, and only the first one tells anybody.
      const { affected } = await tx.update(FileScan, { id, status: 'pending' }, settled);
      if (!affected || verdict.status === 'clean') return;
      const subject = { subjectId: id, aboutId: file.uploadedById, note: verdict.detail };
      await this.audit.record(tx, null, 'files.withhold', subject);
      const { project } = await usesOf(tx, file);
      await this.events.emit(tx, new FileWithheld(file, verdict, project?.id));
    });
  }
}

import { Injectable } from '@nestjs/common';
import { EntityManager, LessThan } from 'typeorm';
import { FileJob, type FileJobKind } from '#model/files/file-job.entity';
import { Clock } from '#platform/clock/clock';
import { asApiError } from '#platform/http/error.filter';
import { type Lease, LeasedQueue, type Queue } from '#platform/jobs/leased-queue';
import { randomToken } from '#platform/keys/digest';
import { FileStore } from '#platform/storage/file-store';
import { measure } from '#platform/storage/measure';

const MAX_ATTEMPTS = 3;

const QUEUE: Queue<FileJob> = {
  table: FileJob,
  attempts: 'attempt',
  leaseMs: 60_000,
  renewalMs: 500,
  patienceMs: 60_000,
  next: (now) => ({
    where: [{ status: 'queued' }, { status: 'running', leasedUntil: LessThan(now) }],
    order: { id: 'ASC' },
  }),
  started: () => ({ status: 'running', done: 0, storageKey: randomToken() }),
};

export interface Run {
  job: FileJob;
  /** Where the job stores what it makes. */
  storageKey: string;
  /** Records progress. It throws once the job has been discarded, or the portal is stopping. */
  advance: (done: number, total: number) => void;
}

/** Resolves to the job's result. */
type Job = (run: Run) => Promise<object>;

@Injectable()
export class FileJobRunner extends LeasedQueue<FileJob> {
  private readonly kinds = new Map<FileJobKind, Job>();

  constructor(
    db: EntityManager,
    clock: Clock,
    private readonly store: FileStore,
  ) {
    super(db, clock, QUEUE);
  }

  register(kind: FileJobKind, job: Job): void {
    this.kinds.set(kind, job);
  }

  /** A process runs one job at a time. */
  override async drain(): Promise<void> {
    await this.idle();
    return super.drain();
  }

  protected async run(job: FileJob, lease: Lease<FileJob>): Promise<void> {
    const storageKey = job.storageKey as string;
    const end = (changes: Partial<FileJob>): Promise<boolean> =>
      lease.write({ ...lease.progress, ...changes, finishedAt: this.clock.now() });
    const advance: Run['advance'] = (done, total) => {
      if (lease.isLost || this.stopping) throw new Error('The job was interrupted');
      lease.progress = { done, total };
    };
    if (job.attempt > MAX_ATTEMPTS) {
      await end({
        status: 'failed',
        failure: 'El portal se ha detenido varias veces mientras lo preparaba.',
      });
      return;
    }
    try {
      const result = await (this.kinds.get(job.kind) as Job)({ job, storageKey, advance });
      const made = job.kind === 'export' ? await this.store.read(storageKey) : undefined;
      const sha256 = made && (await measure(made)).sha256;
      if (!(await end({ status: 'done', result, sha256 }))) await this.store.remove(storageKey);
    } catch (error) {
      if (this.stopping) await lease.write({ status: 'queued', done: 0 });
      else if (!lease.isLost) {
        this.logger.error(error);
        await end({ status: 'failed', failure: asApiError(error).message });
      }
    }
  }
}

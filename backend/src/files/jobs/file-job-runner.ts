import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { DataSource, LessThan } from 'typeorm';
import { FileJob, type FileJobKind } from '#model/files/file-job.entity';
import { Clock } from '#platform/clock/clock';
import { asApiError } from '#platform/http/error.filter';
import { Jobs } from '#platform/jobs/jobs';
import { randomToken } from '#platform/keys/digest';
import { FileStore } from '#platform/storage/file-store';
import { measure } from '#platform/storage/measure';

const BEAT_MS = 500;
const LEASE_MS = 60_000;
const MAX_ATTEMPTS = 3;

export interface Run {
  job: FileJob;
  /** For what the job makes. */
  storageKey: string;
  /** Records progress. It throws once the job has been discarded, or the portal is stopping. */
  advance: (done: number, total: number) => void;
}

/** Resolves to the job's result. */
type Work = (run: Run) => Promise<object>;

/** Runs one job at a time in each process. Jobs are leased, so none holds a connection. */
@Injectable()
export class FileJobRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly works = new Map<FileJobKind, Work>();
  private readonly logger = new Logger(FileJobRunner.name);
  private draining: Promise<void> = Promise.resolve();
  private stopping = false;

  constructor(
    private readonly database: DataSource,
    private readonly jobs: Jobs,
    private readonly store: FileStore,
    private readonly clock: Clock,
  ) {}

  register(kind: FileJobKind, work: Work): void {
    this.works.set(kind, work);
  }

  /** The queue just wakes it, since a job may outlast the queue's patience. */
  onApplicationBootstrap(): Promise<void> {
    return this.jobs.work('files', () => {
      void this.drain();
      return Promise.resolve();
    });
  }

  onModuleDestroy(): Promise<void> {
    this.stopping = true;
    return this.draining;
  }

  /** Also picks up the jobs of a process that died. */
  @Interval(LEASE_MS / 2)
  drain(): Promise<void> {
    this.draining = this.draining
      .then(async () => {
        for (let job; !this.stopping && (job = await this.claimNext());) await this.run(job);
      })
      .catch((error: unknown) => this.logger.warn(error));
    return this.draining;
  }

  private claimNext(): Promise<FileJob | null> {
    return this.database.transaction(async (tx) => {
      const job = await tx.findOne(FileJob, {
        where: [
          { status: 'queued' },
          { status: 'running', leasedUntil: LessThan(this.clock.wallNow()) },
        ],
        order: { id: 'ASC' },
        lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
      });
      if (!job) return null;
      const started = {
        status: 'running' as const,
        attempt: job.attempt + 1,
        done: 0,
        leasedUntil: this.leaseEnd(),
        storageKey: randomToken(),
      };
      await tx.update(FileJob, job.id, started);
      return { ...job, ...started };
    });
  }

  private async run(job: FileJob): Promise<void> {
    const storageKey = job.storageKey as string;
    const write = async (changes: Partial<FileJob>): Promise<boolean> =>
      (await this.database.manager.update(FileJob, { id: job.id, attempt: job.attempt }, changes))
        .affected === 1;
    const end = (changes: Partial<FileJob>): Promise<boolean> =>
      write({ ...progress, ...changes, finishedAt: this.clock.now() });
    let progress = { done: 0, total: 0 };
    let lost = false;
    const beat = setInterval(() => {
      write({ ...progress, leasedUntil: this.leaseEnd() }).then(
        (ours) => (lost ||= !ours),
        () => undefined,
      );
    }, BEAT_MS);
    const advance: Run['advance'] = (done, total) => {
      if (lost || this.stopping) throw new Error('The job was interrupted');
      progress = { done, total };
    };

    try {
      if (job.attempt > MAX_ATTEMPTS) {
        await end({
          status: 'failed',
          failure: 'El portal se ha detenido varias veces mientras lo preparaba.',
        });
        return;
      }
      const work = this.works.get(job.kind) as Work;
      const result = await work({ job, storageKey, advance });
      const made = job.kind === 'export' ? await this.store.read(storageKey) : undefined;
      const sha256 = made && (await measure(made)).sha256;
      clearInterval(beat);
      if (!(await end({ status: 'done', result, sha256 }))) await this.store.remove(storageKey);
    } catch (error) {
      if (this.stopping) await write({ status: 'queued', done: 0 });
      else if (!lost) {
        this.logger.error(error);
        await end({ status: 'failed', failure: asApiError(error).message });
      }
    } finally {
      clearInterval(beat);
    }
  }

  private leaseEnd(): Date {
    return new Date(this.clock.wallNow().getTime() + LEASE_MS);
  }
}

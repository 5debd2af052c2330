import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { FileJobRunner, type Run } from '#files/jobs/file-job-runner';
import { toFileJobDto } from '#files/jobs/file-job.dto';
import { FileJobs } from '#files/jobs/file-jobs.service';
import { isOurKey, keysInUse } from '#files/stored-keys';
import { FileJob } from '#model/files/file-job.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { FileStore, type StoredObject } from '#platform/storage/file-store';
import { measure } from '#platform/storage/measure';
import { counted } from '#platform/text/spanish';
import { usesOf } from './file-uses.js';
import type {
  FileFault,
  FileFindingDto,
  FileVerdictDto,
  FileVerificationDto,
} from './verification.dto.js';

const BATCH = 500;
const LISTED_OF_EACH = 500;
const SHOWN_RUNS = 5;

const bytes = (size: number): string => counted(size, 'byte', 'bytes');

/** Sets the store against the database. It changes neither. */
@Injectable()
export class FileVerification implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly store: FileStore,
    private readonly jobs: FileJobs,
    private readonly runner: FileJobRunner,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.runner.register('verification', ({ advance }) => this.verify(advance));
  }

  start(actor: Actor): Promise<FileVerificationDto> {
    return this.db.transaction(async (tx) => {
      const { job, isNew } = await this.jobs.request(tx, actor, 'verification');
      if (isNew) await this.audit.record(tx, actor, 'files.verify');
      return toDto(job);
    });
  }

  async latest(): Promise<FileVerificationDto[]> {
    const jobs = await this.db.find(FileJob, {
      where: { kind: 'verification' },
      order: { id: 'DESC' },
      take: SHOWN_RUNS,
    });
    return jobs.map(toDto);
  }

  async verify(advance: Run['advance']): Promise<FileVerdictDto> {
    const verdict: FileVerdictDto = {
      checked: 0,
      bytes: 0,
      missing: 0,
      altered: 0,
      orphaned: 0,
      findings: [],
    };
    const count = (fault: FileFault): boolean => (verdict[fault] += 1) <= LISTED_OF_EACH;
    const total = await this.db.count(StoredFile);
    for await (const file of this.everyFile()) {
      advance(verdict.checked, Math.max(total, verdict.checked));
      verdict.checked += 1;
      verdict.bytes += file.size;
      const found = await this.faultOf(file);
      if (found && count(found.fault))
        verdict.findings.push({ ...found, key: file.storageKey, ...(await usesOf(this.db, file)) });
    }

    // The rows are read after the store, so that an upload that ends meanwhile is no orphan.
    const objects: StoredObject[] = [];
    for await (const object of this.store.list()) objects.push(object);
    const inUse = await keysInUse(this.db);
    for (const object of objects) {
      if (!inUse.has(object.key) && count('orphaned')) verdict.findings.push(this.orphan(object));
    }
    advance(verdict.checked, verdict.checked);
    return verdict;
  }

  private async *everyFile(): AsyncIterable<StoredFile> {
    for (let last: number | undefined = 0; last !== undefined;) {
      const files: StoredFile[] = await this.db.find(StoredFile, {
        where: { id: MoreThan(last) },
        order: { id: 'ASC' },
        take: BATCH,
      });
      yield* files;
      last = files.at(-1)?.id;
    }
  }

  private async faultOf(
    file: StoredFile,
  ): Promise<Pick<FileFindingDto, 'fault' | 'detail'> | undefined> {
    const content = await this.store.read(file.storageKey);
    if (!content)
      return { fault: 'missing', detail: `No está en el almacén. Ocupaba ${bytes(file.size)}.` };
    const { size, sha256 } = await measure(content);
    if (sha256 === file.sha256) return undefined;
    return {
      fault: 'altered',
      detail:
        size === file.size
          ? 'Ocupa lo mismo que al subirlo, pero su huella SHA-256 es otra.'
          : `Ocupaba ${bytes(file.size)} al subirlo, y ahora ${bytes(size)}.`,
    };
  }

  private orphan({ key, size, modifiedAt }: StoredObject): FileFindingDto {
    const what = key.endsWith('/')
      ? 'Es un directorio'
      : `${bytes(size)}, del ${spelledOut(modifiedAt, this.clock.zone)}`;
    const origin = isOurKey(key)
      ? 'Puede ser el resto de un borrador eliminado o de una subida sin terminar: la limpieza nocturna lo borrará.'
      : 'No lo ha escrito el portal, que tampoco lo borrará.';
    return {
      ...{ fault: 'orphaned', key, name: null, project: null, convocatoria: null },
      detail: `${what}. ${origin}`,
    };
  }
}

function toDto(job: FileJob): FileVerificationDto {
  return { ...toFileJobDto(job), result: job.result as FileVerdictDto | null };
}

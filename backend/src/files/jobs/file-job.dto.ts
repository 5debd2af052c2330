import { FILE_JOB_STATUSES, type FileJob, type FileJobStatus } from '#model/files/file-job.entity';
import { Enum } from '#platform/http/output.decorators';

export class FileJobDto {
  id!: number;
  @Enum('FileJobStatus', FILE_JOB_STATUSES) status!: FileJobStatus;
  /** Steps finished, of `total`. */
  done!: number;
  total!: number;
  requestedAt!: Date;
  finishedAt!: Date | null;
  /** Why it failed, in Spanish. */
  failure!: string | null;
}

export function toFileJobDto({
  id,
  status,
  done,
  total,
  requestedAt,
  finishedAt,
  failure,
}: FileJob): FileJobDto {
  return { id, status, done, total, requestedAt, finishedAt, failure };
}

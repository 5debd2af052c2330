import { Column, Entity, ForeignKey } from 'typeorm';
import { User } from '#model/users/user.entity';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';

const FILE_JOB_KINDS = ['export', 'verification'] as const;
export type FileJobKind = (typeof FILE_JOB_KINDS)[number];

export const FILE_JOB_STATUSES = ['queued', 'running', 'done', 'failed'] as const;
export type FileJobStatus = (typeof FILE_JOB_STATUSES)[number];

/** Long work over the stored files, which any replica can take up. */
@Entity('file_job')
@CheckOneOf('file_job_kind_check', 'kind', FILE_JOB_KINDS)
@CheckOneOf('file_job_status_check', 'status', FILE_JOB_STATUSES)
export class FileJob {
  @IdColumn() id!: number;
  @Column('text') kind!: FileJobKind;
  @Column('text') status!: FileJobStatus;
  @Column('integer') @ForeignKey(() => User) requestedById!: number;

  /** The call that an export is of. */
  @Column('integer', { nullable: true }) @ForeignKey('convocatoria') convocatoriaId!: number | null;

  /** How many times it has been started. Only the last start may write to the row. */
  @Column('integer', { default: 0 }) attempt!: number;

  /** Past this instant of the wall clock, a running job is taken to have died with its process. */
  @InstantColumn({ nullable: true }) leasedUntil!: Date | null;

  @Column('integer', { default: 0 }) done!: number;
  @Column('integer', { default: 0 }) total!: number;

  /** Where this attempt writes what it makes, if it makes anything. */
  @Column('text', { nullable: true }) storageKey!: string | null;

  /** The digest of the file that the job made, so that a download can be checked. */
  @Column('text', { nullable: true }) sha256!: string | null;

  @Column('jsonb', { nullable: true }) result!: object | null;

  /** In Spanish: why it failed. */
  @Column('text', { nullable: true }) failure!: string | null;

  @InstantColumn() requestedAt!: Date;
  @InstantColumn({ nullable: true }) finishedAt!: Date | null;
}

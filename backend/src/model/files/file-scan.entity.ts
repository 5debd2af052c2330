import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { CheckOneOf, InstantColumn } from '#platform/database/columns';
import { StoredFile } from './stored-file.entity.js';

export const SCAN_STATUSES = ['pending', 'clean', 'infected', 'unscannable'] as const;
export type ScanStatus = (typeof SCAN_STATUSES)[number];

/** What the antivirus says of a file. One that was uploaded with no antivirus has no row. */
@Entity('file_scan')
@CheckOneOf('file_scan_status_check', 'status', SCAN_STATUSES)
@Index('file_scan_unsettled_idx', ['status'], { where: `status <> 'clean'` })
export class FileScan {
  /** It is the file's own id. */
  @PrimaryColumn('integer')
  @ForeignKey(() => StoredFile, { onDelete: 'CASCADE' })
  id!: number;

  @Column('text') status!: ScanStatus;

  /** The name of the signature that matched or, in Spanish, why it could not be scanned. */
  @Column('text', { nullable: true }) detail!: string | null;

  @Column('integer', { default: 0 }) attempts!: number;

  @InstantColumn({ nullable: true }) leasedUntil!: Date | null;

  /** When it took its present status, by the wall clock. */
  @InstantColumn() since!: Date;
}

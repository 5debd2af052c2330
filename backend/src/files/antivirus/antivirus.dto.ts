import { SCAN_STATUSES, type ScanStatus } from '#model/files/file-scan.entity';
import { NamedDto } from '#platform/http/common.dto';
import { Enum } from '#platform/http/output.decorators';

export class WithheldFileDto {
  id!: number;
  @Enum('ScanStatus', SCAN_STATUSES) status!: ScanStatus;
  /** The signature that matched or, in Spanish, why it could not be scanned. */
  detail!: string | null;
  /** Null for a file that was never submitted. */
  name!: string | null;
  /** Null for a file of no project, or one that was never submitted. */
  project!: NamedDto | null;
  uploadedBy!: NamedDto;
  uploadedAt!: Date;
}

export class AntivirusDto {
  /** Whether `CLAMD_URL` is set. */
  enabled!: boolean;
  /** Whether clamd answers, and can be trusted. */
  answers!: boolean;
  /** In Spanish: why not. It is null if it can, or if there is no antivirus. */
  fault!: string | null;
  /** How many files are still to be scanned. */
  waiting!: number;
  withheldCount!: number;
  /** The latest 100 that are infected or could not be scanned. */
  withheld!: WithheldFileDto[];
}

import { NamedDto } from '#platform/http/common.dto';
import { Enum } from '#platform/http/output.decorators';
import { FileJobDto } from '#files/jobs/file-job.dto';

export const FILE_FAULTS = ['missing', 'altered', 'orphaned'] as const;
export type FileFault = (typeof FILE_FAULTS)[number];

export class FileFindingDto {
  @Enum('FileFault', FILE_FAULTS) fault!: FileFault;
  /** Its name in the store. */
  key!: string;
  /** As it was uploaded. Null for an orphan, and for a file of a draft or of anything else unsent. */
  name!: string | null;
  project!: NamedDto | null;
  convocatoria!: NamedDto | null;
  /** In Spanish: what was found. */
  detail!: string;
}

export class FileVerdictDto {
  /** The files that the database names. */
  checked!: number;
  bytes!: number;
  missing!: number;
  altered!: number;
  orphaned!: number;
  /** The first 500 of each kind. */
  findings!: FileFindingDto[];
}

export class FileVerificationDto extends FileJobDto {
  result!: FileVerdictDto | null;
}

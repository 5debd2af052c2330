import { FileJobDto } from '#files/jobs/file-job.dto';
import { NamedDto } from '#platform/http/common.dto';
import { Id } from '#platform/http/input.decorators';

export class StartRecordDto {
  @Id('Convocatoria') convocatoriaId!: number;
}

export class RecordZipDto {
  name!: string;
  size!: number;
  sha256!: string;
  /** How many files it holds. */
  files!: number;
  /** In Spanish: what is missing from it or altered. The first 50; its LEEME.txt has them all. */
  problems!: string[];
}

export class CallRecordDto extends FileJobDto {
  convocatoria!: NamedDto;
  result!: RecordZipDto | null;
  /** When the portal deletes it. */
  expiresAt!: Date | null;
}

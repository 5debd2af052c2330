import { IntersectionType } from '@nestjs/swagger';
import type { Exclusion } from '#model/proyectos/project.entity';
import { Ids } from '#platform/http/collection.decorators';
import { Integer, Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { SeenProjectsDto } from '#proyectos/list/bulk.dto';

export class AdmitProjectDto {
  /** The number of the version that was reviewed. */
  @Integer('Versión', { max: LIMITS.id, optional: true }) submittedVersion?: number;
}

export class ExcludeProjectDto {
  /** Reasons of the kind `exclusion`. */
  @Ids('Motivos de exclusión', { min: 1, max: 20 }) reasonIds!: number[];

  @Text('Aclaración', { max: 2000, optional: true, blank: true }) comment?: string;
}

export class BulkExcludeDto extends IntersectionType(SeenProjectsDto, ExcludeProjectDto) {}

export class ExclusionReasonDto {
  code!: string;
  title!: string;
  text!: string;
}

export class ExclusionDto implements Exclusion {
  /** The reasons as they read when the project was excluded. */
  reasons!: ExclusionReasonDto[];
  comment!: string;
}

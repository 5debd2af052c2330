import { MERIT_STATUSES, type MeritStatus } from '#model/merits/project-merits';
import { Objects } from '#platform/http/collection.decorators';
import { ActionDto, SearchQueryDto } from '#platform/http/common.dto';
import { Decimal, Flag, Key, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ExportOf } from '#platform/tables/export-options.dto';
import { ProjectRefDto } from '#proyectos/project.dto';

export class MeritCorrectionInputDto {
  @Key('Mérito') meritId!: string;
  @Decimal('Puntos', { max: 1000 }) points!: number;
  /** Required unless the points are the computed ones. The project's authors read it with the list. */
  @Text('Motivo', { max: 2000, optional: true, blank: true }) reason?: string;
}

export class ValidateMeritsDto {
  /** A merit that is not named keeps the points that it has now. */
  @Objects('Correcciones', MeritCorrectionInputDto, { max: 30, optional: true })
  corrections?: MeritCorrectionInputDto[];
}

export class SelfScoredMeritDto {
  id!: string;
  title!: string;
  description!: string;
  maxPoints!: number;
  minimum!: number | null;
  /** What the portal works out. */
  computed!: number;
  /** In Spanish: what it counted. */
  basis!: string;
}

/** What a project's authors see. What staff decide reaches them only with a list. */
export class SelfScoreDto {
  items!: SelfScoredMeritDto[];
  total!: number;
  maxTotal!: number;
}

export class ReviewedMeritDto extends SelfScoredMeritDto {
  @Enum('MeritStatus', MERIT_STATUSES) status!: MeritStatus;
  /** What counts now: what staff decided or, until they do, what is computed. */
  points!: number;
  /** Why those are not the computed points. */
  reason!: string | null;
  /** In Spanish: what had been decided, if what it counts has changed since. */
  earlier!: string | null;
}

export class ProjectMeritsDto {
  project!: ProjectRefDto;
  center!: string;
  items!: ReviewedMeritDto[];
  total!: number;
  maxTotal!: number;
  /** Every merit has a validation that still stands. */
  validated!: boolean;
  validate?: ActionDto;
  /** To send as `seen` when validating them. */
  stamp!: string;
}

export class MeritsQueryDto extends SearchQueryDto {
  /** Only the projects that have a merit to validate. */
  @Flag('Sin validar', { optional: true }) pending?: boolean;
}

export class MeritsExportDto extends ExportOf(MeritsQueryDto) {}

export class MeritsPageDto {
  items!: ProjectMeritsDto[];
  total!: number;
}

import { IntersectionType, OmitType } from '@nestjs/swagger';
import { SeatsQueryDto } from '#evaluations/assignment/assignment.dto';
import { EvaluationQueryDto } from '#evaluations/evaluation.dto';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { PAGING } from '#reports/exports/every-page';

export class EvaluationExportDto extends IntersectionType(
  OmitType(EvaluationQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class SeatsExportDto extends IntersectionType(
  OmitType(SeatsQueryDto, PAGING),
  ExportOptionsDto,
) {}

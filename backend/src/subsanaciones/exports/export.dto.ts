import { IntersectionType, OmitType } from '@nestjs/swagger';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { PAGING } from '#reports/exports/every-page';
import { SubsanacionQueryDto } from '#subsanaciones/subsanacion.dto';

export class SubsanacionExportDto extends IntersectionType(
  OmitType(SubsanacionQueryDto, PAGING),
  ExportOptionsDto,
) {}

import { IntersectionType } from '@nestjs/swagger';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { RankingQueryDto } from '#resoluciones/ranking/ranking.dto';

export class RankingExportDto extends IntersectionType(RankingQueryDto, ExportOptionsDto) {}

import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { sendTable } from '#platform/tables/send-table';
import { ChartExportDto, type ReportDto, ReportQueryDto } from './report.dto.js';
import { ReportsService } from './reports.service.js';

@ApiTags('reports')
@Controller('reports')
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  /** The figures of one call or of all. Staff get today's; the others, those of the published lists. */
  @Read('reports.read')
  getReport(@CurrentActor() actor: Actor, @Query() query: ReportQueryDto): Promise<ReportDto> {
    return this.reports.report(actor, query);
  }

  /** One chart's table, as a spreadsheet. */
  @Download('reports.read', 'export')
  async exportChart(
    @CurrentActor() actor: Actor,
    @Query() query: ChartExportDto,
    @Res() response: Response,
  ): Promise<void> {
    await sendTable(response, query.format, await this.reports.table(actor, query));
  }
}

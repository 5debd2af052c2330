import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentActor, Download } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { byId, everyPage } from '#reports/exports/every-page';
import { ListExports } from '#reports/exports/list-exports.service';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import { subsanacionColumns } from './columns.js';
import { SubsanacionExportDto } from './export.dto.js';

@ApiTags('exports')
@Controller('exports')
export class SubsanacionExportsController {
  constructor(
    private readonly exports: ListExports,
    private readonly subsanaciones: SubsanacionViews,
  ) {}

  /** The subsanaciones that a search finds, as a spreadsheet. */
  @Download('subsanaciones.read', 'subsanation-requests')
  async exportSubsanaciones(
    @CurrentActor() actor: Actor,
    @Query() query: SubsanacionExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage(
      (page) => this.subsanaciones.list(actor, { ...query, ...page }),
      byId,
    );
    await this.exports.send(actor, response, query, {
      name: 'subsanaciones',
      columns: subsanacionColumns,
      rows,
    });
  }
}

import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { ConvocatoriaViews } from '#convocatorias/convocatoria-views.service';
import { CurrentActor, Download } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { ListExports } from '#reports/exports/list-exports.service';
import { convocatoriaColumns } from './columns.js';

@ApiTags('exports')
@Controller('exports')
export class ConvocatoriaExportsController {
  constructor(
    private readonly exports: ListExports,
    private readonly convocatorias: ConvocatoriaViews,
  ) {}

  /** The calls that the caller may see, as a spreadsheet. */
  @Download('convocatorias.read', 'convocatorias')
  async exportConvocatorias(
    @CurrentActor() actor: Actor,
    @Query() query: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await this.convocatorias.list(actor);
    await this.exports.send(actor, response, query, {
      name: 'convocatorias',
      columns: convocatoriaColumns,
      rows,
    });
  }
}

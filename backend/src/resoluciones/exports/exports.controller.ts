import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentActor, Download } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { ListExports } from '#reports/exports/list-exports.service';
import { AlegacionViews } from '#resoluciones/alegaciones/alegacion-views.service';
import { ConvocatoriaAwards } from '#resoluciones/awards/convocatoria-awards.service';
import { isTrial, RankingService } from '#resoluciones/ranking/ranking.service';
import { alegacionColumns, awardColumns, rankingColumns } from './columns.js';
import { RankingExportDto } from './export.dto.js';

@ApiTags('exports')
@Controller('exports')
export class ResolucionExportsController {
  constructor(
    private readonly exports: ListExports,
    private readonly ranking: RankingService,
    private readonly alegaciones: AlegacionViews,
    private readonly awards: ConvocatoriaAwards,
  ) {}

  /** A call's ranking, or a trial of it, as a spreadsheet. */
  @Download('ranking.read', 'convocatorias/:id/ranking')
  async exportRanking(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: RankingExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const { items: rows } = await this.ranking.rankingOf(actor, id, query);
    await this.exports.send(actor, response, query, {
      name: 'clasificacion',
      convocatoriaId: id,
      isTrial: isTrial(query),
      columns: rankingColumns,
      rows,
    });
  }

  /** A call's alegaciones, as a spreadsheet. */
  @Download('resoluciones.manage', 'convocatorias/:id/alegaciones')
  async exportAlegaciones(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const { items: rows } = await this.alegaciones.ofConvocatoria(actor, id);
    await this.exports.send(actor, response, query, {
      name: 'alegaciones',
      convocatoriaId: id,
      columns: alegacionColumns,
      rows,
    });
  }

  /** A call's awards and its reserve, as a spreadsheet. */
  @Download('resoluciones.manage', 'convocatorias/:id/awards')
  async exportAwards(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const { items: rows } = await this.awards.of(actor, id);
    await this.exports.send(actor, response, query, {
      name: 'ayudas',
      convocatoriaId: id,
      columns: awardColumns,
      rows,
    });
  }
}

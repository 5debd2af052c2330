import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { AssignmentViews } from '#evaluations/assignment/assignment-views.service';
import { IntegrityService } from '#evaluations/oversight/integrity.service';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiFileLink } from '#platform/http/output.decorators';
import { IdParam } from '#platform/http/validation';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { AlegacionViews } from '#resoluciones/alegaciones/alegacion-views.service';
import { ConvocatoriaAwards } from '#resoluciones/awards/convocatoria-awards.service';
import { isTrial, RankingService } from '#resoluciones/ranking/ranking.service';
import { RankingExportDto } from './export.dto.js';
import { ListExports } from './list-exports.service.js';
import {
  alegacionColumns,
  awardColumns,
  findingColumns,
  loadColumns,
  rankingColumns,
} from './procedure-columns.js';

@ApiTags('exports')
@Controller('exports/convocatorias/:id')
export class ConvocatoriaExportsController {
  constructor(
    private readonly exports: ListExports,
    private readonly assignment: AssignmentViews,
    private readonly integrity: IntegrityService,
    private readonly ranking: RankingService,
    private readonly alegaciones: AlegacionViews,
    private readonly awards: ConvocatoriaAwards,
  ) {}

  /** A call's evaluators and their loads, as a spreadsheet. */
  @Get('evaluators')
  @Requires('evaluations.assign')
  @ApiFileLink()
  async exportEvaluators(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const { evaluators: rows } = await this.assignment.overview(actor, id);
    await this.exports.send(actor, response, query, {
      name: 'evaluadores',
      convocatoriaId: id,
      columns: loadColumns,
      rows,
    });
  }

  /** What the integrity check finds in a call, as a spreadsheet. */
  @Get('integrity')
  @Requires('evaluations.assign')
  @ApiFileLink()
  async exportIntegrity(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const { findings: rows } = await this.integrity.check(actor, id);
    await this.exports.send(actor, response, query, {
      name: 'integridad',
      convocatoriaId: id,
      columns: findingColumns,
      rows,
    });
  }

  /** A call's ranking, or a trial of it, as a spreadsheet. */
  @Get('ranking')
  @Requires('ranking.read')
  @ApiFileLink()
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
  @Get('alegaciones')
  @Requires('resoluciones.manage')
  @ApiFileLink()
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
  @Get('awards')
  @Requires('resoluciones.manage')
  @ApiFileLink()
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

import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { ConvocatoriaViews } from '#convocatorias/convocatoria-views.service';
import { AssignmentViews } from '#evaluations/assignment/assignment-views.service';
import { EvaluationViews } from '#evaluations/evaluation-views.service';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiFileLink } from '#platform/http/output.decorators';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import { byId, everyPage } from './every-page.js';
import {
  type ColumnGroupDto,
  ColumnsQueryDto,
  EvaluationExportDto,
  SeatsExportDto,
  SubsanacionExportDto,
} from './export.dto.js';
import { ListExports } from './list-exports.service.js';
import {
  convocatoriaColumns,
  evaluationColumns,
  seatColumns,
  subsanacionColumns,
} from './procedure-columns.js';

@ApiTags('exports')
@Controller('exports')
export class ProcedureExportsController {
  constructor(
    private readonly exports: ListExports,
    private readonly convocatorias: ConvocatoriaViews,
    private readonly subsanaciones: SubsanacionViews,
    private readonly evaluations: EvaluationViews,
    private readonly assignment: AssignmentViews,
  ) {}

  /** The columns that a list's export can have. */
  @Get('columns')
  @Requires('exports.columns')
  listExportColumns(
    @CurrentActor() actor: Actor,
    @Query() query: ColumnsQueryDto,
  ): Promise<ColumnGroupDto[]> {
    return this.exports.columns(actor, query);
  }

  /** The calls that the caller may see, as a spreadsheet. */
  @Get('convocatorias')
  @Requires('convocatorias.read')
  @ApiFileLink()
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

  /** The requests that a search finds, as a spreadsheet. */
  @Get('subsanation-requests')
  @Requires('subsanaciones.read')
  @ApiFileLink()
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
      convocatoriaId: query.convocatoriaId,
      columns: subsanacionColumns,
      rows,
    });
  }

  /** The evaluations that a search finds, as a spreadsheet. */
  @Get('evaluations')
  @Requires('evaluations.read')
  @ApiFileLink()
  async exportEvaluations(
    @CurrentActor() actor: Actor,
    @Query() query: EvaluationExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage(
      (page) => this.evaluations.list(actor, { ...query, ...page }),
      byId,
    );
    await this.exports.send(actor, response, query, {
      name: 'evaluaciones',
      convocatoriaId: query.convocatoriaId,
      columns: evaluationColumns,
      rows,
    });
  }

  /** The admitted projects with their evaluators, as a spreadsheet. */
  @Get('assignments')
  @Requires('evaluations.assign')
  @ApiFileLink()
  async exportAssignments(
    @CurrentActor() actor: Actor,
    @Query() query: SeatsExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage(
      (page) => this.assignment.seats(actor, { ...query, ...page }),
      ({ project }) => project.id,
    );
    await this.exports.send(actor, response, query, {
      name: 'asignacion',
      convocatoriaId: query.convocatoriaId,
      columns: seatColumns,
      rows,
    });
  }
}

import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { AssignmentViews } from '#evaluations/assignment/assignment-views.service';
import { EvaluationViews } from '#evaluations/evaluation-views.service';
import { IntegrityService } from '#evaluations/oversight/integrity.service';
import { CurrentActor, Download } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { byId, everyPage } from '#reports/exports/every-page';
import { ListExports } from '#reports/exports/list-exports.service';
import { evaluationColumns, findingColumns, loadColumns, seatColumns } from './columns.js';
import { EvaluationExportDto, SeatsExportDto } from './export.dto.js';

@ApiTags('exports')
@Controller('exports')
export class EvaluationExportsController {
  constructor(
    private readonly exports: ListExports,
    private readonly evaluations: EvaluationViews,
    private readonly assignment: AssignmentViews,
    private readonly integrity: IntegrityService,
  ) {}

  /** The evaluations that a search finds, as a spreadsheet. */
  @Download('evaluations.read', 'evaluations')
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
      columns: evaluationColumns,
      rows,
    });
  }

  /** The admitted projects with their evaluators, as a spreadsheet. */
  @Download('evaluations.assign', 'assignments')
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
      columns: seatColumns,
      rows,
    });
  }

  /** A call's evaluators and their loads, as a spreadsheet. */
  @Download('evaluations.assign', 'convocatorias/:id/evaluators')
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
  @Download('evaluations.assign', 'convocatorias/:id/integrity')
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
}

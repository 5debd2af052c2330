import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { ListExports } from '#reports/exports/list-exports.service';
import { ExecutionHome } from './execution-home.service.js';
import { executionColumns, ExecutionOverview } from './execution-overview.service.js';
import { CallExecutionDto, ExecutionDto } from './execution.dto.js';

@ApiTags('execution')
@Controller()
export class ExecutionController {
  constructor(
    private readonly home: ExecutionHome,
    private readonly overview: ExecutionOverview,
    private readonly exports: ListExports,
  ) {}

  /** A funded project's year: what is due, its team, its spending, its money and its changes. */
  @Read('proyectos.read', 'proyectos/:id/execution')
  getExecution(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ExecutionDto> {
    return this.home.of(actor, id);
  }

  /** A call in execution: who is late, what awaits a decision, and what is to pay and to recover. */
  @Read('resoluciones.manage', 'convocatorias/:id/execution')
  getCallExecution(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<CallExecutionDto> {
    return this.overview.of(actor, id);
  }

  /** The same, as a spreadsheet. */
  @Download('resoluciones.manage', 'convocatorias/:id/execution/export')
  async exportCallExecution(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() options: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const { items: rows } = await this.overview.of(actor, id);
    await this.exports.send(actor, response, options, {
      name: 'ejecución',
      convocatoriaId: id,
      columns: executionColumns,
      rows,
    });
  }
}

import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Command, CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { DEFAULT_PAGE_SIZE } from '#platform/database/queries';
import { BulkResultDto, inBulk } from '#platform/http/bulk.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { SeenProjectsDto } from '#proyectos/list/bulk.dto';
import { ListExports } from '#reports/exports/list-exports.service';
import { meritColumns, meritRows } from './columns.js';
import { MeritViews } from './merit-views.service.js';
import {
  MeritsExportDto,
  MeritsPageDto,
  MeritsQueryDto,
  ProjectMeritsDto,
  SelfScoreDto,
  ValidateMeritsDto,
} from './merits.dto.js';
import { MeritValidations } from './validation.service.js';

@ApiTags('merits')
@Controller()
export class MeritsController {
  constructor(
    private readonly views: MeritViews,
    private readonly validations: MeritValidations,
    private readonly exports: ListExports,
  ) {}

  /** For its authors: the points that the portal works out from what they have written. */
  @Read('proyectos.write', 'proyectos/:id/self-score')
  getSelfScore(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<SelfScoreDto> {
    return this.views.selfScore(actor, id);
  }

  /** A submitted project's merits, and whether each is validated. */
  @Read('merits.validate', 'proyectos/:id/merits')
  getProjectMerits(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ProjectMeritsDto> {
    return this.views.ofProject(actor, id);
  }

  /** Validates an admitted project's merits, correcting any that need it. */
  @Command('merits.validate', 'proyectos/:id/merits/validate')
  async validateMerits(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { corrections = [] }: ValidateMeritsDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectMeritsDto> {
    await this.validations.validate(actor, id, corrections, seen);
    return this.views.ofProject(actor, id);
  }

  /** Validates several projects' merits as computed, and says why it could not validate the others. */
  @Command('merits.validate', 'merits/bulk/validate')
  validateMeritsInBulk(
    @CurrentActor() actor: Actor,
    @Body() { projectIds, seen }: SeenProjectsDto,
  ): Promise<BulkResultDto> {
    return inBulk(projectIds, (id) => this.validations.validateAsComputed(actor, id, seen?.[id]));
  }

  /** The merits of a call's admitted projects. */
  @Read('merits.validate', 'convocatorias/:id/merits')
  async listMerits(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() filters: MeritsQueryDto,
  ): Promise<MeritsPageDto> {
    const { page = 1, pageSize = DEFAULT_PAGE_SIZE } = filters;
    const all = await this.views.ofConvocatoria(actor, id, filters);
    return { items: all.slice((page - 1) * pageSize, page * pageSize), total: all.length };
  }

  /** The same, whole, as a spreadsheet with a row for each merit. */
  @Download('merits.validate', 'exports/convocatorias/:id/merits')
  async exportMerits(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: MeritsExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = meritRows(await this.views.ofConvocatoria(actor, id, query));
    await this.exports.send(actor, response, query, {
      name: 'meritos',
      convocatoriaId: id,
      columns: meritColumns,
      rows,
    });
  }
}

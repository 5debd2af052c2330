import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Command, CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { type BulkResultDto, inBulk } from '#platform/http/bulk.dto';
import { sendTable } from '#platform/tables/send-table';
import { BulkExcludeDto } from '#proyectos/admission/admission.dto';
import { AdmissionService } from '#proyectos/admission/admission.service';
import { TransferService } from '#proyectos/people/transfer.service';
import { ProjectViews } from '#proyectos/project-views.service';
import type { ProjectPageDto } from '#proyectos/project.dto';
import { BulkTransferDto, SeenProjectsDto } from './bulk.dto.js';
import { ProjectExport } from './project-export.service.js';
import { ProjectExportDto, ProjectQueryDto } from './project-query.dto.js';

@ApiTags('proyectos')
@Controller('proyectos')
export class ProjectListController {
  constructor(
    private readonly views: ProjectViews,
    private readonly admission: AdmissionService,
    private readonly transfers: TransferService,
    private readonly exports: ProjectExport,
  ) {}

  /** Searches the projects that the caller may see. */
  @Read('proyectos.read')
  listProjects(
    @CurrentActor() actor: Actor,
    @Query() filters: ProjectQueryDto,
  ): Promise<ProjectPageDto> {
    return this.views.list(actor, filters);
  }

  /** The same search, whole, as a spreadsheet. */
  @Download('proyectos.read', 'export')
  async exportProjects(
    @CurrentActor() actor: Actor,
    @Query() filters: ProjectExportDto,
    @Res() response: Response,
  ): Promise<void> {
    await sendTable(response, filters.format, await this.exports.table(actor, filters));
  }

  /** Admits several projects, and says why it could not admit the others. */
  @Command('proyectos.admit', 'bulk/admit')
  admitProjects(
    @CurrentActor() actor: Actor,
    @Body() input: SeenProjectsDto,
  ): Promise<BulkResultDto> {
    return inBulk(input.projectIds, (id) =>
      this.admission.admit(actor, id, undefined, input.seen?.[id]),
    );
  }

  /** Excludes several projects for the same reasons. */
  @Command('proyectos.admit', 'bulk/exclude')
  excludeProjects(
    @CurrentActor() actor: Actor,
    @Body() input: BulkExcludeDto,
  ): Promise<BulkResultDto> {
    return inBulk(input.projectIds, (id) =>
      this.admission.exclude(actor, id, input, input.seen?.[id]),
    );
  }

  /** Gives several projects the same new owner. */
  @Command('proyectos.transfer', 'bulk/transfer')
  transferProjects(
    @CurrentActor() actor: Actor,
    @Body() input: BulkTransferDto,
  ): Promise<BulkResultDto> {
    return inBulk(input.projectIds, (id) =>
      this.transfers.transfer(actor, id, input, input.seen?.[id]),
    );
  }
}

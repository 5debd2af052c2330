import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { HistoryEntryDto } from '#audit/history-entry.dto';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ProjectHistory } from './project-history.service.js';
import type { SubmittedVersionDto, VersionSummaryDto } from './project.dto.js';
import { VersionViews } from './version-views.service.js';

@ApiTags('proyectos')
@Controller('proyectos/:id')
export class ProjectHistoryController {
  constructor(
    private readonly history: ProjectHistory,
    private readonly versions: VersionViews,
  ) {}

  /** What has happened to a project, newest first. */
  @Read('proyectos.read', 'history')
  getProjectHistory(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<HistoryEntryDto[]> {
    return this.history.of(actor, id);
  }

  /** Lists a project's submitted versions, newest first. */
  @Read('proyectos.read', 'versions')
  listProjectVersions(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<VersionSummaryDto[]> {
    return this.versions.list(actor, id);
  }

  /** Reads one submitted version. */
  @Read('proyectos.read', 'versions/:number')
  getProjectVersion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
  ): Promise<SubmittedVersionDto> {
    return this.versions.detail(actor, id, number);
  }
}

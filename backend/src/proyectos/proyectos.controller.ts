import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { IdParam } from '../platform/http/validation.js';
import { ReviewedVersionDto } from '../platform/saves/version.dto.js';
import { SaveProjectDto } from './content/content.dto.js';
import { DraftsService } from './drafts.service.js';
import { ProjectHistory } from './project-history.service.js';
import { ProjectTransitions } from './project-transitions.service.js';
import { ProjectViews } from './project-views.service.js';
import {
  CreateProjectDto,
  HistoryEntryDto,
  ProjectDto,
  ProjectPageDto,
  ProjectQueryDto,
} from './project.dto.js';
import { SubmissionService } from './submission.service.js';
import { WorkingCopyService } from './working-copy.service.js';

@ApiTags('proyectos')
@Controller('proyectos')
export class ProyectosController {
  constructor(
    private readonly views: ProjectViews,
    private readonly history: ProjectHistory,
    private readonly drafts: DraftsService,
    private readonly workingCopy: WorkingCopyService,
    private readonly submission: SubmissionService,
    private readonly transitions: ProjectTransitions,
  ) {}

  /** Searches the projects that the caller may see. */
  @Get()
  @Requires('proyectos.read')
  listProjects(
    @CurrentActor() actor: Actor,
    @Query() filters: ProjectQueryDto,
  ): Promise<ProjectPageDto> {
    return this.views.list(actor, filters);
  }

  /** Starts a draft in an open call. */
  @Post()
  @Requires('proyectos.write')
  async createProject(
    @CurrentActor() actor: Actor,
    @Body() input: CreateProjectDto,
  ): Promise<ProjectDto> {
    return this.views.detail(actor, await this.drafts.create(actor, input));
  }

  /** Reads a project: its version in force and, for its authors, the working copy. */
  @Get(':id')
  @Requires('proyectos.read')
  getProject(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ProjectDto> {
    return this.views.detail(actor, id);
  }

  /** Saves changes to the working copy. Repeating the last save is no conflict. */
  @Patch(':id')
  @Requires('proyectos.write')
  saveProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() changes: SaveProjectDto,
  ): Promise<ProjectDto> {
    return this.workingCopy.save(actor, id, changes);
  }

  /** Deletes a draft. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('proyectos.write')
  deleteProject(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.drafts.delete(actor, id);
  }

  /** Submits the working copy. The same content again changes nothing. */
  @Post(':id/submit')
  @HttpCode(200)
  @Requires('proyectos.write')
  async submitProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<ProjectDto> {
    await this.submission.submit(actor, id, version);
    return this.views.detail(actor, id);
  }

  /** Admits a submitted project. */
  @Post(':id/admit')
  @HttpCode(200)
  @Requires('proyectos.admit')
  async admitProject(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ProjectDto> {
    await this.transitions.admit(actor, id);
    return this.views.detail(actor, id);
  }

  /** What has happened to a project, newest first. */
  @Get(':id/history')
  @Requires('proyectos.read')
  getProjectHistory(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<HistoryEntryDto[]> {
    return this.history.of(actor, id);
  }
}

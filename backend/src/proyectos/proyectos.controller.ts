import { Body, Controller, Delete, HttpCode, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ReviewedVersionDto } from '#platform/saves/version.dto';
import { SaveProjectDto } from './content/content-changes.dto.js';
import { DraftsService } from './drafts.service.js';
import { ProjectTransitions } from './project-transitions.service.js';
import { ProjectViews } from './project-views.service.js';
import { CreateProjectDto, ProjectDto, WithdrawProjectDto } from './project.dto.js';
import { SubmissionService } from './submission.service.js';
import { WorkingCopyService } from './working-copy.service.js';

@ApiTags('proyectos')
@Controller('proyectos')
export class ProyectosController {
  constructor(
    private readonly views: ProjectViews,
    private readonly drafts: DraftsService,
    private readonly workingCopy: WorkingCopyService,
    private readonly submission: SubmissionService,
    private readonly transitions: ProjectTransitions,
  ) {}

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
  @Read('proyectos.read', ':id')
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

  /** Deletes a draft. Its `seen` is the working copy's stamp. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('proyectos.write')
  deleteProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.drafts.delete(actor, id, seen);
  }

  /** Submits the working copy. The same content again changes nothing. */
  @Command('proyectos.write', ':id/submit')
  submitProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<ProjectDto> {
    return this.submission.submit(actor, id, version);
  }

  /** Takes a submitted project out of its call, for good. */
  @Command('proyectos.write', ':id/withdraw')
  async withdrawProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: WithdrawProjectDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectDto> {
    await this.transitions.withdraw(actor, id, reason, seen);
    return this.views.detail(actor, id);
  }

  /** Puts the working copy back as the version in force. Its `seen` is the working copy's stamp. */
  @Command('proyectos.write', ':id/discard-changes')
  async discardProjectChanges(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectDto> {
    await this.workingCopy.discardChanges(actor, id, seen);
    return this.views.detail(actor, id);
  }

  /** Dismisses the list of what changed in a draft's form. With `formChangesStamp` as `seen`, newer changes stay. */
  @Delete(':id/form-changes')
  @HttpCode(204)
  @Requires('proyectos.write')
  dismissFormChanges(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.workingCopy.dismissFormChanges(actor, id, seen);
  }
}

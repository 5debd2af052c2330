import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ProjectViews } from '#proyectos/project-views.service';
import type { ProjectDto } from '#proyectos/project.dto';
import { AdmitProjectDto, ExcludeProjectDto } from './admission.dto.js';
import { AdmissionService } from './admission.service.js';

@ApiTags('proyectos')
@Controller('proyectos/:id')
export class AdmissionController {
  constructor(
    private readonly admission: AdmissionService,
    private readonly views: ProjectViews,
  ) {}

  /** Admits a submitted project. With `submittedVersion`, only if that is still the one in force. */
  @Command('proyectos.admit', 'admit')
  async admitProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { submittedVersion }: AdmitProjectDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectDto> {
    await this.admission.admit(actor, id, submittedVersion, seen);
    return this.views.detail(actor, id);
  }

  /** Excludes a project, with coded reasons. It cancels its open subsanación and readings. */
  @Command('proyectos.admit', 'exclude')
  async excludeProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ExcludeProjectDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectDto> {
    await this.admission.exclude(actor, id, input, seen);
    return this.views.detail(actor, id);
  }

  /** Brings back an excluded or desistido project: as admitted, unless it lacks an endorsement. */
  @Command('proyectos.admit', 'readmit')
  async readmitProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectDto> {
    await this.admission.readmit(actor, id, reason, seen);
    return this.views.detail(actor, id);
  }
}

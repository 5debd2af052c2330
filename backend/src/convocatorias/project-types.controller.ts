import { Body, Controller, Delete, HttpCode, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ProjectTypeInputDto } from './convocatoria-input.dto.js';
import { ConvocatoriaViews } from './convocatoria-views.service.js';
import { ProjectTypeDto } from './convocatoria.dto.js';
import { ProjectTypesService } from './project-types.service.js';

@ApiTags('convocatorias')
@Controller('convocatorias/:callId/project-types')
export class ProjectTypesController {
  constructor(
    private readonly types: ProjectTypesService,
    private readonly views: ConvocatoriaViews,
  ) {}

  /** Adds a project type, with its form, budget sections and rubric. */
  @Post()
  @Requires('convocatorias.manage')
  async createProjectType(
    @CurrentActor() actor: Actor,
    @IdParam('callId') convocatoriaId: number,
    @Body() input: ProjectTypeInputDto,
  ): Promise<ProjectTypeDto> {
    return this.view(actor, convocatoriaId, await this.types.create(actor, convocatoriaId, input));
  }

  /** Changes a project type. A changed form becomes a new version. */
  @Put(':id')
  @Requires('convocatorias.manage')
  async updateProjectType(
    @CurrentActor() actor: Actor,
    @IdParam('callId') convocatoriaId: number,
    @IdParam() id: number,
    @Body() input: ProjectTypeInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectTypeDto> {
    await this.types.update(actor, convocatoriaId, id, input, seen);
    return this.view(actor, convocatoriaId, id);
  }

  /** Deletes a project type that has no projects. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('convocatorias.manage')
  deleteProjectType(
    @CurrentActor() actor: Actor,
    @IdParam('callId') convocatoriaId: number,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.types.delete(actor, convocatoriaId, id, seen);
  }

  private async view(actor: Actor, convocatoriaId: number, id: number): Promise<ProjectTypeDto> {
    const { projectTypes } = await this.views.detail(actor, convocatoriaId);
    return found(
      projectTypes.find((type) => type.id === id),
      'la modalidad',
    );
  }
}

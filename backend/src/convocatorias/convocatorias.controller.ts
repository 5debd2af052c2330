import { Body, Controller, Delete, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ConvocatoriaDuplication } from './convocatoria-duplication.service.js';
import { ConvocatoriaInputDto, OpenConvocatoriasQueryDto } from './convocatoria-input.dto.js';
import { ConvocatoriaViews } from './convocatoria-views.service.js';
import { ConvocatoriaDto, ConvocatoriaSummaryDto } from './convocatoria.dto.js';
import { ConvocatoriasService } from './convocatorias.service.js';

@ApiTags('convocatorias')
@Controller('convocatorias')
export class ConvocatoriasController {
  constructor(
    private readonly convocatorias: ConvocatoriasService,
    private readonly duplication: ConvocatoriaDuplication,
    private readonly views: ConvocatoriaViews,
  ) {}

  /** Lists the calls, the latest to close first. */
  @Read('convocatorias.read')
  listConvocatorias(@CurrentActor() actor: Actor): Promise<ConvocatoriaSummaryDto[]> {
    return this.views.list(actor);
  }

  /** Lists the calls in which a project can be started now, closed ones included for a late applicant. */
  @Read('proyectos.write', 'open')
  listOpenConvocatorias(
    @CurrentActor() actor: Actor,
    @Query() { ownerId }: OpenConvocatoriasQueryDto,
  ): Promise<ConvocatoriaSummaryDto[]> {
    return this.views.openTo(actor, ownerId);
  }

  /** Reads a call with its bases, project types and rubrics. */
  @Read('convocatorias.read', ':id')
  getConvocatoria(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ConvocatoriaDto> {
    return this.views.detail(actor, id);
  }

  /** Creates a draft call. */
  @Post()
  @Requires('convocatorias.manage')
  async createConvocatoria(
    @CurrentActor() actor: Actor,
    @Body() input: ConvocatoriaInputDto,
  ): Promise<ConvocatoriaDto> {
    return this.views.detail(actor, await this.convocatorias.create(actor, input));
  }

  /** Changes a call. Once it is published, its dates and calendar stay. */
  @Put(':id')
  @Requires('convocatorias.manage')
  async updateConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ConvocatoriaInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.convocatorias.update(actor, id, input, seen);
    return this.views.detail(actor, id);
  }

  /** Deletes a draft call. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('convocatorias.manage')
  deleteConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.convocatorias.delete(actor, id, seen);
  }

  /** Copies a call, with its files, types, forms and rubrics, as a draft for a year later. */
  @Post(':id/duplicate')
  @Requires('convocatorias.manage')
  async duplicateConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<ConvocatoriaDto> {
    return this.views.detail(actor, await this.duplication.duplicate(actor, id));
  }
}

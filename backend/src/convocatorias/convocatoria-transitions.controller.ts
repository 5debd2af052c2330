import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ExtendCallDto, LateApplicantDto } from './convocatoria-input.dto.js';
import { ConvocatoriaTransitions } from './convocatoria-transitions.service.js';
import { ConvocatoriaViews } from './convocatoria-views.service.js';
import type { ConvocatoriaDto } from './convocatoria.dto.js';

@ApiTags('convocatorias')
@Controller('convocatorias/:id')
export class ConvocatoriaTransitionsController {
  constructor(
    private readonly transitions: ConvocatoriaTransitions,
    private readonly views: ConvocatoriaViews,
  ) {}

  /** Publishes a call whose checklist is complete. */
  @Post('publish')
  @HttpCode(200)
  @Requires('convocatorias.manage')
  async publishConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.publish(actor, id, seen);
    return this.views.detail(actor, id);
  }

  /** Moves the close to a later day. */
  @Post('extend')
  @HttpCode(200)
  @Requires('convocatorias.manage')
  async extendConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ExtendCallDto,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.extend(actor, id, input, seen);
    return this.views.detail(actor, id);
  }

  /** Ends the term for submissions now. */
  @Post('close')
  @HttpCode(200)
  @Requires('convocatorias.manage')
  async closeConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.close(actor, id, reason, seen);
    return this.views.detail(actor, id);
  }

  /** Lets one presentador submit after the close, until a given time. */
  @Post('late-applicants')
  @HttpCode(200)
  @Requires('convocatorias.manage')
  async admitLateApplicant(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: LateApplicantDto,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.admitLate(actor, id, input, seen);
    return this.views.detail(actor, id);
  }

  /** Annuls a call, which cancels its open requests and readings. */
  @Post('annul')
  @HttpCode(200)
  @Requires('convocatorias.manage')
  async annulConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.annul(actor, id, reason, seen);
    return this.views.detail(actor, id);
  }

  /** Archives a resolved call. */
  @Post('archive')
  @HttpCode(200)
  @Requires('convocatorias.manage')
  async archiveConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.archive(actor, id, seen);
    return this.views.detail(actor, id);
  }
}

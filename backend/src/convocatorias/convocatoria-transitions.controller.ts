import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ExtendCallDto, LateApplicantDto, PublicityDto } from './convocatoria-input.dto.js';
import { ConvocatoriaTransitions } from './convocatoria-transitions.service.js';
import { ConvocatoriaViews } from './convocatoria-views.service.js';
import type { ConvocatoriaDto } from './convocatoria.dto.js';
import { ConvocatoriasService } from './convocatorias.service.js';

@ApiTags('convocatorias')
@Controller('convocatorias/:id')
export class ConvocatoriaTransitionsController {
  constructor(
    private readonly transitions: ConvocatoriaTransitions,
    private readonly convocatorias: ConvocatoriasService,
    private readonly views: ConvocatoriaViews,
  ) {}

  /** Publishes a call whose checklist is complete. */
  @Command('convocatorias.manage', 'publish')
  async publishConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.publish(actor, id, seen);
    return this.views.detail(actor, id);
  }

  /** Says whether it is public and whether it has a bank of projects, at any stage. */
  @Command('convocatorias.manage', 'publicity')
  async setConvocatoriaPublicity(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: PublicityDto,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.convocatorias.setPublicity(actor, id, input, seen);
    return this.views.detail(actor, id);
  }

  /** Moves the close to a later day. */
  @Command('convocatorias.manage', 'extend')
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
  @Command('convocatorias.manage', 'close')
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
  @Command('convocatorias.manage', 'late-applicants')
  async admitLateApplicant(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: LateApplicantDto,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.admitLate(actor, id, input, seen);
    return this.views.detail(actor, id);
  }

  /** Annuls a call, which cancels its open subsanaciones and readings. */
  @Command('convocatorias.manage', 'annul')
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
  @Command('convocatorias.manage', 'archive')
  async archiveConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ConvocatoriaDto> {
    await this.transitions.archive(actor, id, seen);
    return this.views.detail(actor, id);
  }
}

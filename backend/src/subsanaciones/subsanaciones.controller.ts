import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DeadlineDto } from '../deadlines/deadline.dto.js';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { ReasonDto } from '../platform/http/common.dto.js';
import { IdParam } from '../platform/http/validation.js';
import { ReviewedVersionDto } from '../platform/saves/version.dto.js';
import { AnswersService } from './answers.service.js';
import { RequestsService } from './requests.service.js';
import { SubsanacionViews } from './subsanacion-views.service.js';
import {
  RequestSubsanacionDto,
  SubsanacionDto,
  SubsanacionPageDto,
  SubsanacionQueryDto,
  VerifySubsanacionDto,
} from './subsanacion.dto.js';

@ApiTags('subsanaciones')
@Controller('subsanation-requests')
export class SubsanacionesController {
  constructor(
    private readonly views: SubsanacionViews,
    private readonly requests: RequestsService,
    private readonly answers: AnswersService,
  ) {}

  /** Searches the requests on the projects that the caller may see. */
  @Get()
  @Requires('subsanaciones.read')
  listSubsanaciones(
    @CurrentActor() actor: Actor,
    @Query() filters: SubsanacionQueryDto,
  ): Promise<SubsanacionPageDto> {
    return this.views.list(actor, filters);
  }

  /** The deadline that a request on this project would have, if made now. */
  @Get('term/:projectId')
  @Requires('subsanaciones.review')
  previewSubsanacionTerm(
    @CurrentActor() actor: Actor,
    @IdParam('projectId') projectId: number,
  ): Promise<DeadlineDto> {
    return this.requests.previewTerm(actor, projectId);
  }

  /** Asks a project's owner to correct some of its parts. */
  @Post()
  @Requires('subsanaciones.review')
  async requestSubsanacion(
    @CurrentActor() actor: Actor,
    @Body() input: RequestSubsanacionDto,
  ): Promise<SubsanacionDto> {
    return this.views.detail(actor, await this.requests.request(actor, input));
  }

  /** Reads a request, with the project before and after its answer. */
  @Get(':id')
  @Requires('subsanaciones.read')
  getSubsanacion(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<SubsanacionDto> {
    return this.views.detail(actor, id);
  }

  /** Sends the requested targets, as saved in the project's working copy. */
  @Post(':id/respond')
  @HttpCode(200)
  @Requires('proyectos.write')
  async respondSubsanacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<SubsanacionDto> {
    await this.answers.respond(actor, id, version);
    return this.views.detail(actor, id);
  }

  /** Accepts or rejects each item of an answer. */
  @Post(':id/verify')
  @HttpCode(200)
  @Requires('subsanaciones.review')
  async verifySubsanacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { items }: VerifySubsanacionDto,
  ): Promise<SubsanacionDto> {
    await this.answers.verify(actor, id, items);
    return this.views.detail(actor, id);
  }

  /** Cancels a request that has no answer. */
  @Post(':id/cancel')
  @HttpCode(200)
  @Requires('proyectos.admit')
  async cancelSubsanacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
  ): Promise<SubsanacionDto> {
    await this.requests.cancel(actor, id, reason);
    return this.views.detail(actor, id);
  }
}

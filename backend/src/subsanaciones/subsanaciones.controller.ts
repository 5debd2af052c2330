import { Body, Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  BackgroundPoll,
  Command,
  CurrentActor,
  OwnAccount,
  Read,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { ReviewedVersionDto } from '#platform/saves/version.dto';
import { AnswersService } from './answers.service.js';
import { ClosingService } from './closing.service.js';
import { SubsanacionViews } from './subsanacion-views.service.js';
import {
  CountsQueryDto,
  type SubsanacionCountsDto,
  SubsanacionDto,
  SubsanacionPageDto,
  SubsanacionQueryDto,
  type SubsanacionSummaryDto,
  VerifySubsanacionDto,
} from './subsanacion.dto.js';

@ApiTags('subsanaciones')
@Controller('subsanation-requests')
export class SubsanacionesController {
  constructor(
    private readonly views: SubsanacionViews,
    private readonly closing: ClosingService,
    private readonly answers: AnswersService,
  ) {}

  /** Searches the subsanaciones on the projects that the caller may see. */
  @Read('subsanaciones.read')
  listSubsanaciones(
    @CurrentActor() actor: Actor,
    @Query() filters: SubsanacionQueryDto,
  ): Promise<SubsanacionPageDto> {
    return this.views.list(actor, filters);
  }

  /** Lists the subsanaciones that the caller has to answer, whatever role they act as. */
  @Get('my-pending')
  @OwnAccount()
  @BackgroundPoll()
  listMyPendingSubsanaciones(@CurrentActor() actor: Actor): Promise<SubsanacionSummaryDto[]> {
    return this.views.pendingOf(actor);
  }

  /** Counts the subsanaciones that the caller may see. For a visitante, all of them. */
  @Read('subsanaciones.read', 'counts')
  countSubsanaciones(
    @CurrentActor() actor: Actor,
    @Query() query: CountsQueryDto,
  ): Promise<SubsanacionCountsDto> {
    return this.views.counts(actor, query);
  }

  /** Reads a subsanación, with the project before and after its answer. */
  @Read('subsanaciones.read', ':id')
  getSubsanacion(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<SubsanacionDto> {
    return this.views.detail(actor, id);
  }

  /** Sends the requested targets, as saved in the project's working copy. */
  @Command('proyectos.write', ':id/respond')
  async respondSubsanacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<SubsanacionDto> {
    await this.answers.respond(actor, id, version);
    return this.views.detail(actor, id);
  }

  /** Accepts or rejects each item of an answer. */
  @Command('subsanaciones.review', ':id/verify')
  async verifySubsanacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: VerifySubsanacionDto,
  ): Promise<SubsanacionDto> {
    await this.answers.verify(actor, id, input);
    return this.views.detail(actor, id);
  }

  /** Cancels a subsanación that has no answer. */
  @Command('proyectos.admit', ':id/cancel')
  async cancelSubsanacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
  ): Promise<SubsanacionDto> {
    await this.closing.cancel(actor, id, reason);
    return this.views.detail(actor, id);
  }

  /** Declares an overdue subsanación `vencida`, and its project `desistido`. */
  @Command('proyectos.admit', ':id/expire')
  async expireSubsanacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<SubsanacionDto> {
    await this.closing.expire(actor, id);
    return this.views.detail(actor, id);
  }
}

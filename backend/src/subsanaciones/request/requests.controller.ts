import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { type BulkResultDto, inBulk } from '#platform/http/bulk.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import type { SubsanacionDto } from '#subsanaciones/subsanacion.dto';
import {
  BulkRequestDto,
  type NextRoundDto,
  RequestedItemsDto,
  RequestSubsanacionDto,
} from './request.dto.js';
import { RequestsService } from './requests.service.js';

@ApiTags('subsanaciones')
@Controller()
export class RequestsController {
  constructor(
    private readonly requesting: RequestsService,
    private readonly views: SubsanacionViews,
  ) {}

  /** Asks a project's authors to correct some of its parts, or to add a document. */
  @Post('subsanation-requests')
  @Requires('subsanaciones.review')
  async requestSubsanacion(
    @CurrentActor() actor: Actor,
    @Body() input: RequestSubsanacionDto,
    @SeenStamp() seen: Seen,
  ): Promise<SubsanacionDto> {
    return this.views.detail(actor, await this.requesting.request(actor, input, seen));
  }

  /** Sends the same subsanación to several projects, and says why it could not go to the others. */
  @Command('proyectos.admit', 'subsanation-requests/bulk')
  requestSubsanaciones(
    @CurrentActor() actor: Actor,
    @Body() input: BulkRequestDto,
  ): Promise<BulkResultDto> {
    return inBulk(input.projectIds, (projectId) =>
      this.requesting.request(actor, { projectId, items: input.items }, input.seen?.[projectId]),
    );
  }

  /** The deadline that a subsanación on this project would have now, and the items that wait for it. */
  @Read('subsanaciones.review', 'proyectos/:id/next-round')
  getNextRound(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<NextRoundDto> {
    return this.requesting.nextRound(actor, id);
  }

  /** While a subsanación is open, notes items for the round after it. */
  @Post('proyectos/:id/next-round')
  @HttpCode(204)
  @Requires('subsanaciones.review')
  noteForNextRound(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { items }: RequestedItemsDto,
  ): Promise<void> {
    return this.requesting.noteForNextRound(actor, id, items);
  }
}

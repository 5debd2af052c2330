import { Body, Controller, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { CreditTransfers } from './credit-transfers.service.js';
import {
  CreditTransferDto,
  RankingDto,
  RankingPageQueryDto,
  ReviewedLineDto,
  StrikesDto,
} from './ranking.dto.js';
import { RankingService } from './ranking.service.js';
import { StruckLines } from './struck-lines.service.js';

@ApiTags('ranking')
@Controller()
export class RankingController {
  constructor(
    private readonly ranking: RankingService,
    private readonly transfers: CreditTransfers,
    private readonly struckLines: StruckLines,
  ) {}

  /** Ranks a call's projects as they stand, and hands its credit, or a trial one, down the ranking. */
  @Read('ranking.read', 'convocatorias/:id/ranking')
  getRanking(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: RankingPageQueryDto,
  ): Promise<RankingDto> {
    return this.ranking.rankingOf(actor, id, query);
  }

  /** Moves unused credit from one pool to another, with a reason. */
  @Command('resoluciones.manage', 'convocatorias/:id/credit-transfers')
  async transferCredit(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: CreditTransferDto,
    @SeenStamp() seen: Seen,
  ): Promise<RankingDto> {
    await this.transfers.transfer(actor, id, input, seen);
    return this.ranking.rankingOf(actor, id);
  }

  /** Lists an admitted project's budget lines, with the reason for each that is not eligible. */
  @Read('resoluciones.manage', 'proyectos/:id/struck-lines')
  listStruckLines(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ReviewedLineDto[]> {
    return this.struckLines.of(actor, id);
  }

  /** Sets which of an admitted project's budget lines are not eligible. */
  @Put('proyectos/:id/struck-lines')
  @Requires('resoluciones.manage')
  async strikeLines(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: StrikesDto,
    @SeenStamp() seen: Seen,
  ): Promise<ReviewedLineDto[]> {
    await this.struckLines.replace(actor, id, input, seen);
    return this.struckLines.of(actor, id);
  }
}

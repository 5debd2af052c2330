import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { IdParam } from '../platform/http/validation.js';
import { RankingDto } from './ranking.dto.js';
import { RankingService } from './ranking.service.js';

@ApiTags('resoluciones')
@Controller('convocatorias/:id/ranking')
export class RankingController {
  constructor(private readonly ranking: RankingService) {}

  /** Ranks a call's projects as they stand, and hands its credit down the ranking. */
  @Get()
  @Requires('ranking.read')
  getRanking(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<RankingDto> {
    return this.ranking.rankingOf(actor, id);
  }
}

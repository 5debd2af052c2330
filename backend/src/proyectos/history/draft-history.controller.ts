import { Body, Controller, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type DraftHistoryDto, DraftHistoryQueryDto, SetAsideDto } from './draft-history.dto.js';
import { DraftHistory } from './draft-history.service.js';

@ApiTags('proyectos')
@Controller('proyectos/:id/draft-history')
export class DraftHistoryController {
  constructor(private readonly history: DraftHistory) {}

  /** Lists the working copy's earlier texts for its authors, newest first. Save one to recover it. */
  @Read('proyectos.write')
  getDraftHistory(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: DraftHistoryQueryDto,
  ): Promise<DraftHistoryDto> {
    return this.history.list(actor, id, query);
  }

  /** Adds texts to the history and leaves the working copy as it is, even when that is locked. */
  @Post()
  @HttpCode(204)
  @Requires('proyectos.write')
  setTextsAside(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: SetAsideDto,
  ): Promise<void> {
    return this.history.setAside(actor, id, input);
  }
}

import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IntroduceDto } from '#network/introductions/introduction.dto';
import { Command, CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import {
  PartnerSearchPageDto,
  PartnerSearchQueryDto,
  PostPartnerSearchDto,
} from './partner-search.dto.js';
import { PartnerSearches } from './partner-searches.service.js';

@ApiTags('partners')
@Controller('partner-searches')
export class PartnerSearchesController {
  constructor(private readonly searches: PartnerSearches) {}

  /** The open searches for partners, or the caller's own. Newest first. */
  @Read('network.join')
  listPartnerSearches(
    @CurrentActor() actor: Actor,
    @Query() filters: PartnerSearchQueryDto,
  ): Promise<PartnerSearchPageDto> {
    return this.searches.list(actor, filters);
  }

  /** Posts a search, which other teachers read with the caller's name and centre. */
  @Command('network.join')
  postPartnerSearch(
    @CurrentActor() actor: Actor,
    @Body() input: PostPartnerSearchDto,
  ): Promise<void> {
    return this.searches.post(actor, input);
  }

  /** Writes to a search's author, who gets the caller's name, centre and address. */
  @Command('network.join', ':id/answers')
  answerPartnerSearch(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { text }: IntroduceDto,
  ): Promise<void> {
    return this.searches.answer(actor, id, text);
  }

  /** Ends a search before its time. */
  @Command('network.join', ':id/close')
  closePartnerSearch(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.searches.close(actor, id);
  }
}

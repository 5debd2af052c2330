import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { ProviderChoiceDto } from '#gara/providers/providers.dto';
import { Command, CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { DraftReviews } from './draft-reviews.service.js';
import type { DraftReviewDto } from './review.dto.js';

@ApiTags('gara')
@Controller('proyectos/:id/gara-review')
export class DraftReviewsController {
  constructor(private readonly reviews: DraftReviews) {}

  /** What a review of the caller's draft would send and to whom, and their last one. */
  @Read('proyectos.write')
  getDraftReview(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<DraftReviewDto> {
    return this.reviews.get(actor, id);
  }

  /** Sends the draft to the provider named, which must be the one in use. 424 if it fails. */
  @Command('proyectos.write')
  reviewDraft(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { provider }: ProviderChoiceDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<DraftReviewDto> {
    const cancel = new AbortController();
    response.once('close', () => cancel.abort());
    return this.reviews.ask(actor, id, provider, cancel.signal);
  }
}

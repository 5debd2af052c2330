import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { unlessStillAsked } from '#model/endorsements/endorsement.lifecycle';
import { Command, CurrentActor, Public, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { IdParam } from '#platform/http/validation';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { EndorsementAnswers } from './answers.service.js';
import { AS_ENDORSER, endorsementAskedOf, factsOf } from './endorsement-case.js';
import { EndorsementLinks } from './endorsement-links.service.js';
import { EndorsementViews } from './endorsement-views.service.js';
import {
  AnswerEndorsementDto,
  EndorsementRequestDto,
  EndorsementTokenDto,
  LinkAnswerDto,
} from './endorsement.dto.js';

/** What a head, a company or a member sees and answers. A link's token goes in the body, so that no log keeps it. */
@ApiTags('endorsements')
@Controller()
export class EndorsersController {
  constructor(
    private readonly db: EntityManager,
    private readonly views: EndorsementViews,
    private readonly answers: EndorsementAnswers,
    private readonly links: EndorsementLinks,
    private readonly clock: Clock,
  ) {}

  /** What the caller is asked, as a centre's head or as a member of a team. */
  @Read('endorsements.answer', 'endorsements/:id/request')
  async getEndorsementRequest(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<EndorsementRequestDto> {
    return this.views.request(
      actor.at,
      await endorsementAskedOf(this.db, actor, this.clock.dayOf(actor.at), id),
    );
  }

  /** Grants or refuses it. */
  @Command('endorsements.answer', 'endorsements/:id/answer')
  async answerEndorsement(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: AnswerEndorsementDto,
    @SeenStamp() seen: Seen,
  ): Promise<EndorsementRequestDto> {
    await this.answers.inPortal(actor, id, input, seen);
    return this.getEndorsementRequest(actor, id);
  }

  /** What a mailed link asks. It changes nothing. */
  @Post('endorsement-links/open')
  @HttpCode(200)
  @Public()
  async openEndorsementLink(
    @Body() { token }: EndorsementTokenDto,
  ): Promise<EndorsementRequestDto> {
    const now = this.clock.now();
    const endorsement = await this.links.opened(this.db, now, token);
    refuseWith(unlessStillAsked(factsOf(endorsement, AS_ENDORSER)));
    return this.views.request(now, endorsement);
  }

  /** Grants or refuses it, which uses the link up. */
  @Post('endorsement-links/answer')
  @HttpCode(204)
  @Public()
  answerEndorsementLink(@Body() input: LinkAnswerDto, @SeenStamp() seen: Seen): Promise<void> {
    return this.answers.withLink(input, seen);
  }
}

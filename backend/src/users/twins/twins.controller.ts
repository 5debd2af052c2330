import { Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { TwinsDto } from './twins.dto.js';
import { Twins } from './twins.service.js';

@ApiTags('users')
@Controller('users/twins')
export class TwinsController {
  constructor(private readonly twins: Twins) {}

  /** Lists the accounts that turned out to have one address, and that nobody has settled. */
  @Read('users.recover')
  listTwins(@CurrentActor() actor: Actor): Promise<TwinsDto[]> {
    return this.twins.list(actor);
  }

  /** Gives this account the address that it shares with its twins. Nothing is merged. */
  @Post(':userId/keep-address')
  @HttpCode(204)
  @Requires('users.recover')
  settleTwins(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.twins.settle(actor, userId, seen);
  }
}

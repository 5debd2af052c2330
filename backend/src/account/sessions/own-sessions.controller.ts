import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ConfirmationDto } from '#account/account.dto';
import { Confirmations } from '#auth/confirmations.service';
import { CurrentActor, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import type { OwnSessionDto } from '#rbac/rbac.dto';
import { OwnSessions } from './own-sessions.service.js';

@ApiTags('account')
@Controller('user')
export class OwnSessionsController {
  constructor(
    private readonly sessions: OwnSessions,
    private readonly confirmations: Confirmations,
  ) {}

  /** Makes the caller's sign-in recent again, for 15 minutes. */
  @Post('confirmation')
  @HttpCode(200)
  @OwnAccount()
  confirmWithPassword(
    @CurrentActor() actor: Actor,
    @Body() { currentPassword }: ConfirmationDto,
  ): Promise<void> {
    return this.confirmations.byPassword(actor, currentPassword);
  }

  /** Lists the caller's open sessions, newest first. */
  @Get('sessions')
  @OwnAccount()
  listOwnSessions(@CurrentActor() actor: Actor): Promise<OwnSessionDto[]> {
    return this.sessions.list(actor);
  }

  /** Ends all the caller's sessions but this one. It needs a recent sign-in. */
  @Delete('sessions')
  @HttpCode(204)
  @OwnAccount()
  endOtherSessions(@CurrentActor() actor: Actor): Promise<void> {
    return this.sessions.endOthers(actor);
  }

  /** Ends one of the caller's other sessions. It needs a recent sign-in. */
  @Delete('sessions/:id')
  @HttpCode(204)
  @OwnAccount()
  endOwnSession(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.sessions.endOthers(actor, id);
  }
}

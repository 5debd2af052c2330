import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BackgroundPoll, Command, CurrentActor } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type PresenceDto, PresenceInputDto } from './presence.dto.js';
import { Presences } from './presences.service.js';

@ApiTags('proyectos')
@Controller('proyectos/:id/presence')
export class PresenceController {
  constructor(private readonly presences: Presences) {}

  /** Says that an author has the form open. It returns who else has, and the working copy's version. */
  @Command('proyectos.write')
  @BackgroundPoll()
  announcePresence(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { target = '' }: PresenceInputDto,
  ): Promise<PresenceDto> {
    return this.presences.announce(actor, id, target);
  }
}

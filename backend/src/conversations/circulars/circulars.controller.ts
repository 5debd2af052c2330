import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { AudienceDto, AudienceQueryDto, CircularDto, CircularReachDto } from './circular.dto.js';
import { Circulars } from './circulars.service.js';

@ApiTags('conversations')
@Controller('circulars')
export class CircularsController {
  constructor(private readonly circulars: Circulars) {}

  /** The ids of all the projects that a search finds, to write to them. */
  @Read('conversations.manage', 'audience')
  getCircularAudience(
    @CurrentActor() actor: Actor,
    @Query() filters: AudienceQueryDto,
  ): Promise<AudienceDto> {
    return this.circulars.audience(actor, filters);
  }

  /** Says who would get a message to several projects, and how it would read. It sends nothing. */
  @Command('conversations.manage', 'preview')
  previewCircular(
    @CurrentActor() actor: Actor,
    @Body() input: CircularDto,
  ): Promise<CircularReachDto> {
    return this.circulars.preview(actor, input);
  }

  /** Keeps a message in each project's thread, and tells each of their authors once. */
  @Command('conversations.manage')
  sendCircular(
    @CurrentActor() actor: Actor,
    @Body() input: CircularDto,
  ): Promise<CircularReachDto> {
    return this.circulars.send(actor, input);
  }
}

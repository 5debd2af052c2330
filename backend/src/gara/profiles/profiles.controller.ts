import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, OwnAccount, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { type AssistantProfileDto, AssistantProfileInputDto } from './profile.dto.js';
import { ProfilesService } from './profiles.service.js';

@ApiTags('gara')
@Controller('gara/profiles')
export class ProfilesController {
  constructor(private readonly profiles: ProfilesService) {}

  /** Lists Gara's profiles. One has the type `asistente`. */
  @Get()
  @OwnAccount()
  listAssistantProfiles(): Promise<AssistantProfileDto[]> {
    return this.profiles.list();
  }

  /** Adds a profile for a subject. */
  @Post()
  @Requires('gara.manage')
  createAssistantProfile(
    @CurrentActor() actor: Actor,
    @Body() input: AssistantProfileInputDto,
  ): Promise<AssistantProfileDto> {
    return this.profiles.create(actor, input);
  }

  /** Rewrites a profile. */
  @Put(':id')
  @Requires('gara.manage')
  updateAssistantProfile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: AssistantProfileInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<AssistantProfileDto> {
    return this.profiles.update(actor, id, input, seen);
  }

  /** Deletes a subject's profile, and its conversations. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('gara.manage')
  deleteAssistantProfile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.profiles.delete(actor, id, seen);
  }
}

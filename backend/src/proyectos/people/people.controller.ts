import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, OwnAccount, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { CoauthorsService } from './coauthors.service.js';
import {
  AddCoauthorDto,
  type AddedCoauthorDto,
  type ProjectPeopleDto,
  type TeamMembershipDto,
  TransferProjectDto,
} from './people.dto.js';
import { TeamLinks } from './team-links.service.js';
import { TransferService } from './transfer.service.js';

@ApiTags('proyectos')
@Controller()
export class PeopleController {
  constructor(
    private readonly coauthors: CoauthorsService,
    private readonly transfers: TransferService,
    private readonly teams: TeamLinks,
  ) {}

  /** Lists who writes a project besides its owner. For its authors and for staff. */
  @Read('proyectos.write', 'proyectos/:id/people')
  getProjectPeople(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ProjectPeopleDto> {
    return this.coauthors.peopleOf(actor, id);
  }

  /** Lets someone else edit a project. An address with no account is invited as a presentador. */
  @Post('proyectos/:id/coauthors')
  @Requires('proyectos.write')
  addCoauthor(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: AddCoauthorDto,
  ): Promise<AddedCoauthorDto> {
    return this.coauthors.add(actor, id, input);
  }

  /** Removes a co-author, who may be the caller. */
  @Delete('proyectos/:id/coauthors/:userId')
  @HttpCode(204)
  @Requires('proyectos.write')
  removeCoauthor(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
  ): Promise<void> {
    return this.coauthors.remove(actor, id, userId);
  }

  /** Withdraws an invitation to write a project that is still waiting. */
  @Delete('proyectos/:id/awaited-coauthors/:invitationId')
  @HttpCode(204)
  @Requires('proyectos.write')
  removeAwaitedCoauthor(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('invitationId') invitationId: number,
  ): Promise<void> {
    return this.coauthors.stopAwaiting(actor, id, invitationId);
  }

  /** Gives a project another owner. */
  @Post('proyectos/:id/transfer')
  @HttpCode(204)
  @Requires('proyectos.transfer')
  transferProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: TransferProjectDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.transfers.transfer(actor, id, input, seen);
  }

  /** Lists other people's projects whose team names the caller. */
  @Get('user/teams')
  @OwnAccount()
  listTeamMemberships(@CurrentActor() actor: Actor): Promise<TeamMembershipDto[]> {
    return this.teams.membershipsOf(actor);
  }

  /** Says that the caller is not in that project's team. */
  @Post('user/teams/:id/disown')
  @HttpCode(204)
  @OwnAccount()
  disownTeam(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.teams.disown(actor, id);
  }
}

import { Body, Controller, Delete, HttpCode, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ProposedAwardDto, ProposedAwardInputDto } from './committee.dto.js';
import { ProposedAwards } from './proposed-awards.service.js';

@ApiTags('committee')
@Controller('proyectos/:id/proposed-award')
export class ProposedAwardsController {
  constructor(private readonly proposals: ProposedAwards) {}

  /** Reads the committee's amount for an admitted project, with the most that it can be. */
  @Read('resoluciones.manage')
  getProposedAward(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ProposedAwardDto> {
    return this.proposals.of(actor, id);
  }

  /** Sets the most that an admitted project gets, with a reason and any conditions. */
  @Put()
  @Requires('resoluciones.manage')
  async proposeAward(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ProposedAwardInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProposedAwardDto> {
    await this.proposals.set(actor, id, input, seen);
    return this.proposals.of(actor, id);
  }

  /** Lets the project compete again for all that is eligible, with no conditions. */
  @Delete()
  @HttpCode(204)
  @Requires('resoluciones.manage')
  removeProposedAward(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.proposals.remove(actor, id, seen);
  }
}

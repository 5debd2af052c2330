import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ExecutionHome } from '#ejecucion/home/execution-home.service';
import { ExecutionDto } from '#ejecucion/home/execution.dto';
import { Command, CurrentActor } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { AskChangeDto, GrantChangeDto } from './change.dto.js';
import { ChangesService } from './changes.service.js';

@ApiTags('execution')
@Controller('proyectos/:id/changes')
export class ChangesController {
  constructor(
    private readonly changes: ChangesService,
    private readonly home: ExecutionHome,
  ) {}

  /** Asks for a change of team, budget, dates or owner. A move within the call's margin is made at once. */
  @Command('proyectos.write')
  async askChange(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: AskChangeDto,
    @SeenStamp() seen: Seen,
  ): Promise<ExecutionDto> {
    await this.changes.ask(actor, id, input, seen);
    return this.home.of(actor, id);
  }

  /** Grants a change, if the limits still allow it and its endorsements are in. */
  @Command('resoluciones.manage', ':changeId/grant')
  async grantChange(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('changeId') changeId: number,
    @Body() { reason }: GrantChangeDto,
    @SeenStamp() seen: Seen,
  ): Promise<ExecutionDto> {
    await this.changes.grant(actor, id, changeId, reason, seen);
    return this.home.of(actor, id);
  }

  /** Refuses a change, with a reason. */
  @Command('resoluciones.manage', ':changeId/refuse')
  async refuseChange(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('changeId') changeId: number,
    @Body() { reason }: ReasonDto,
  ): Promise<ExecutionDto> {
    await this.changes.refuse(actor, id, changeId, reason);
    return this.home.of(actor, id);
  }

  /** Takes back a request that has not been decided. */
  @Command('proyectos.write', ':changeId/withdraw')
  async withdrawChange(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('changeId') changeId: number,
  ): Promise<ExecutionDto> {
    await this.changes.withdraw(actor, id, changeId);
    return this.home.of(actor, id);
  }
}

import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { WithdrawProjectDto } from '#proyectos/project.dto';
import { AcceptanceService } from './acceptance.service.js';
import { ProjectResultDto, RectifyDto } from './award.dto.js';
import { RectificationService } from './rectification.service.js';
import { ResultViews } from './result-views.service.js';

@ApiTags('awards')
@Controller('proyectos/:id')
export class AwardsController {
  constructor(
    private readonly results: ResultViews,
    private readonly acceptance: AcceptanceService,
    private readonly rectification: RectificationService,
  ) {}

  /** Reads a project's published scores and comments, its alegaciones and its award. */
  @Read('proyectos.read', 'result')
  getProjectResult(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ProjectResultDto> {
    return this.results.ofProject(actor, id);
  }

  /** Accepts an award. A partial one opens a subsanación to reformulate the budget. */
  @Command('proyectos.write', 'accept')
  async acceptAward(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectResultDto> {
    await this.acceptance.accept(actor, id, seen);
    return this.results.ofProject(actor, id);
  }

  /** Gives up an award, or a place in the reserve. */
  @Command('proyectos.write', 'renounce')
  async renounceAward(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: WithdrawProjectDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectResultDto> {
    await this.acceptance.renounce(actor, id, reason, seen);
    return this.results.ofProject(actor, id);
  }

  /** Declares that an award was not accepted in time, which frees its credit. */
  @Command('resoluciones.manage', 'lapse')
  async lapseAward(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectResultDto> {
    await this.acceptance.lapse(actor, id, seen);
    return this.results.ofProject(actor, id);
  }

  /** Asks again for a budget that fits a partial award. */
  @Command('resoluciones.manage', 'reformulation')
  async askReformulation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectResultDto> {
    await this.acceptance.askReformulation(actor, id, seen);
    return this.results.ofProject(actor, id);
  }

  /** Changes a decided project's outcome, within the credit, and publishes a new final list. */
  @Command('resoluciones.manage', 'rectify')
  async rectifyAward(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: RectifyDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectResultDto> {
    await this.rectification.rectify(actor, id, input, seen);
    return this.results.ofProject(actor, id);
  }
}

import { Body, Controller, Delete, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { SearchQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { AssignmentViews } from './assignment-views.service.js';
import {
  type AssignmentOverviewDto,
  type CallDeclarationDto,
  DeclarationDto,
  LoadLimitsDto,
} from './assignment.dto.js';
import { ConvocatoriaAssignment } from './convocatoria-assignment.service.js';
import { Declarations } from './declarations.service.js';

@ApiTags('evaluations')
@Controller()
export class ConvocatoriaAssignmentController {
  constructor(
    private readonly assignment: ConvocatoriaAssignment,
    private readonly views: AssignmentViews,
    private readonly declarations: Declarations,
  ) {}

  /** A call's loads and progress, and why each empty seat is empty. With no page, every row is sent. */
  @Read('evaluations.assign', 'convocatorias/:id/assignment')
  getAssignment(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: SearchQueryDto,
  ): Promise<AssignmentOverviewDto> {
    return this.views.overview(actor, id, query);
  }

  /** Fills every seat that can be filled, with the greatest affinity. Evaluators see nothing yet. */
  @Command('evaluations.assign', 'convocatorias/:id/assignment/proposal')
  async proposeAssignment(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<AssignmentOverviewDto> {
    await this.assignment.propose(actor, id, seen);
    return this.views.overview(actor, id);
  }

  /** Removes every seat that has not been published. */
  @Delete('convocatorias/:id/assignment/proposal')
  @HttpCode(204)
  @Requires('evaluations.assign')
  discardAssignment(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.assignment.discard(actor, id, seen);
  }

  /** Publishes the seats that are waiting, and tells each evaluator once. */
  @Post('convocatorias/:id/assignment/publish')
  @HttpCode(204)
  @Requires('evaluations.assign')
  publishAssignment(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.assignment.publish(actor, id, seen);
  }

  /** Sets an evaluator's minimum and maximum load in a call. */
  @Put('convocatorias/:id/assignment/loads/:userId')
  @HttpCode(204)
  @Requires('evaluations.assign')
  setLoadLimits(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
    @Body() limits: LoadLimitsDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.assignment.setLoads(actor, id, userId, limits, seen);
  }

  /** Lists the caller's declaration of conflicts in each call that is still to be evaluated. */
  @Read('evaluations.score', 'assignments/declarations')
  listDeclarations(@CurrentActor() actor: Actor): Promise<CallDeclarationDto[]> {
    return this.declarations.of(actor);
  }

  /** Declares, once per call, the people and centres whose projects the caller must not read. */
  @Post('convocatorias/:id/assignment/declaration')
  @HttpCode(204)
  @Requires('evaluations.score')
  declareConflicts(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: DeclarationDto,
  ): Promise<void> {
    return this.declarations.declare(actor, id, input);
  }
}

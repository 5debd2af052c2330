import { Body, Controller, Delete, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EvaluationViews } from '#evaluations/evaluation-views.service';
import type { EvaluationPageDto } from '#evaluations/evaluation.dto';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { LIMITS } from '#platform/limits';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { AssignmentViews } from './assignment-views.service.js';
import {
  AssignDto,
  type CandidateDto,
  NamesakeDto,
  RecuseDto,
  type SeatsPageDto,
  SeatsQueryDto,
  WaiveDto,
} from './assignment.dto.js';
import { AssignmentService } from './assignment.service.js';

@ApiTags('evaluations')
@Controller()
export class AssignmentController {
  constructor(
    private readonly assignment: AssignmentService,
    private readonly views: AssignmentViews,
    private readonly evaluations: EvaluationViews,
  ) {}

  /** Lists the admitted projects with their evaluators, those with empty seats first. */
  @Read('evaluations.assign', 'assignments')
  listSeats(@CurrentActor() actor: Actor, @Query() filters: SeatsQueryDto): Promise<SeatsPageDto> {
    return this.views.seats(actor, filters);
  }

  /** Lists who could evaluate a project, with their loads and conflicts. */
  @Read('evaluations.assign', 'proyectos/:id/candidates')
  listCandidates(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<CandidateDto[]> {
    return this.assignment.candidates(actor, id);
  }

  /** Assigns evaluators to an admitted project, and returns all of its evaluations. */
  @Post('assignments')
  @Requires('evaluations.assign')
  async assignEvaluators(
    @CurrentActor() actor: Actor,
    @Body() input: AssignDto,
    @SeenStamp() seen: Seen,
  ): Promise<EvaluationPageDto> {
    await this.assignment.assign(actor, input, seen);
    return this.evaluations.list(actor, { projectId: input.projectId, pageSize: LIMITS.pageSize });
  }

  /** Removes a seat that has not been published. */
  @Delete('assignments/:id')
  @HttpCode(204)
  @Requires('evaluations.assign')
  removeSeat(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.assignment.removeUnpublished(actor, id);
  }

  /** Bars someone from reading a project, and annuls their reading of it. */
  @Post('assignments/recusals')
  @HttpCode(204)
  @Requires('evaluations.assign')
  recuseEvaluator(@CurrentActor() actor: Actor, @Body() input: RecuseDto): Promise<void> {
    return this.assignment.recuse(actor, input);
  }

  /** Records that someone in a project only shares a reader's name, so that the reader may take it. */
  @Post('assignments/namesakes')
  @HttpCode(204)
  @Requires('evaluations.assign')
  liftNamesake(@CurrentActor() actor: Actor, @Body() input: NamesakeDto): Promise<void> {
    return this.assignment.liftNamesake(actor, input);
  }

  /** Lets a project stand on the readings that it has. */
  @Post('assignments/waivers')
  @HttpCode(204)
  @Requires('evaluations.assign')
  waiveReadings(
    @CurrentActor() actor: Actor,
    @Body() input: WaiveDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.assignment.waive(actor, input, seen);
  }
}

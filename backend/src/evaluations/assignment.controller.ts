import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { IdParam } from '../platform/http/validation.js';
import { LIMITS } from '../platform/limits.js';
import { AssignmentService } from './assignment.service.js';
import { EvaluationViews } from './evaluation-views.service.js';
import {
  AssignDto,
  CandidateDto,
  EvaluationPageDto,
  SeatsPageDto,
  SeatsQueryDto,
} from './evaluation.dto.js';

@ApiTags('evaluations')
@Controller('assignments')
export class AssignmentController {
  constructor(
    private readonly assignment: AssignmentService,
    private readonly views: EvaluationViews,
  ) {}

  /** Lists the admitted projects with their evaluators, those with empty seats first. */
  @Get()
  @Requires('evaluations.assign')
  listSeats(@CurrentActor() actor: Actor, @Query() filters: SeatsQueryDto): Promise<SeatsPageDto> {
    return this.assignment.seats(actor, filters);
  }

  /** Lists who could evaluate a project, with their loads and conflicts. */
  @Get('candidates/:projectId')
  @Requires('evaluations.assign')
  listCandidates(
    @CurrentActor() actor: Actor,
    @IdParam('projectId') projectId: number,
  ): Promise<CandidateDto[]> {
    return this.assignment.candidates(actor, projectId);
  }

  /** Assigns evaluators to an admitted project, and returns all of its evaluations. */
  @Post()
  @Requires('evaluations.assign')
  async assignEvaluators(
    @CurrentActor() actor: Actor,
    @Body() input: AssignDto,
  ): Promise<EvaluationPageDto> {
    await this.assignment.assign(actor, input);
    return this.views.list(actor, { projectId: input.projectId, pageSize: LIMITS.pageSize });
  }
}

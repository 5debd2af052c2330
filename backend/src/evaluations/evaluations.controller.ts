import { Body, Controller, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { ReasonDto } from '../platform/http/common.dto.js';
import { IdParam } from '../platform/http/validation.js';
import { ReviewedVersionDto } from '../platform/saves/version.dto.js';
import { EvaluationViews } from './evaluation-views.service.js';
import {
  EvaluationDto,
  EvaluationPageDto,
  EvaluationQueryDto,
  SaveEvaluationDto,
} from './evaluation.dto.js';
import { ScoringService } from './scoring.service.js';

@ApiTags('evaluations')
@Controller('evaluations')
export class EvaluationsController {
  constructor(
    private readonly views: EvaluationViews,
    private readonly scoring: ScoringService,
  ) {}

  /** Searches the evaluations: all for staff, and their own for an evaluator. */
  @Get()
  @Requires('evaluations.read')
  listEvaluations(
    @CurrentActor() actor: Actor,
    @Query() filters: EvaluationQueryDto,
  ): Promise<EvaluationPageDto> {
    return this.views.list(actor, filters);
  }

  /** Reads an evaluation, with its rubric and the version of the project that it scores. */
  @Get(':id')
  @Requires('evaluations.read')
  getEvaluation(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<EvaluationDto> {
    return this.views.detail(actor, id);
  }

  /** Saves scores and comments. Repeating the last save is no conflict. */
  @Patch(':id')
  @Requires('evaluations.score')
  saveEvaluation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() changes: SaveEvaluationDto,
  ): Promise<EvaluationDto> {
    return this.scoring.save(actor, id, changes);
  }

  /** Sends a complete evaluation, which locks it. */
  @Post(':id/send')
  @HttpCode(200)
  @Requires('evaluations.score')
  sendEvaluation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<EvaluationDto> {
    return this.scoring.send(actor, id, version);
  }

  /** Annuls an evaluation, which frees its seat. */
  @Post(':id/annul')
  @HttpCode(200)
  @Requires('evaluations.assign')
  annulEvaluation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
  ): Promise<EvaluationDto> {
    return this.scoring.annul(actor, id, reason);
  }
}

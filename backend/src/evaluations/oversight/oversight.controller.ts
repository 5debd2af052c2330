import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { SearchQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { IntegrityService } from './integrity.service.js';
import {
  EvaluationTrialDto,
  type EvaluationTrialResultDto,
  type IntegrityDto,
  type ProjectReadingsDto,
} from './oversight.dto.js';
import { ReadingsService } from './readings.service.js';

@ApiTags('evaluations')
@Controller()
export class OversightController {
  constructor(
    private readonly readings: ReadingsService,
    private readonly integrity: IntegrityService,
  ) {}

  /** A project's sent readings side by side, with its score. */
  @Read('evaluations.assign', 'proyectos/:id/readings')
  getProjectReadings(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<ProjectReadingsDto> {
    return this.readings.ofProject(actor, id);
  }

  /** Works a call's seals and totals out again, and lists what is wrong or unfinished in its evaluation. With no page, every finding is sent. */
  @Read('evaluations.assign', 'convocatorias/:id/integrity')
  checkIntegrity(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: SearchQueryDto,
  ): Promise<IntegrityDto> {
    return this.integrity.check(actor, id, query);
  }

  /** Scores some readings with a rubric, and stores nothing. */
  @Command('rubrics.read', 'evaluations/trial')
  tryEvaluation(
    @CurrentActor() actor: Actor,
    @Body() trial: EvaluationTrialDto,
  ): Promise<EvaluationTrialResultDto> {
    return this.readings.trial(actor, trial);
  }
}

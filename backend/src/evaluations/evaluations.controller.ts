import {
  Body,
  Controller,
  HttpCode,
  Patch,
  Post,
  Query,
  type StreamableFile,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  Command,
  CurrentActor,
  Download,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ReviewedVersionDto } from '#platform/saves/version.dto';
import { EvaluationPdf } from './evaluation-pdf.service.js';
import { EvaluationViews } from './evaluation-views.service.js';
import {
  AbstainDto,
  EvaluationDto,
  EvaluationPageDto,
  EvaluationQueryDto,
  SaveEvaluationDto,
} from './evaluation.dto.js';
import { RevisionsService } from './revisions.service.js';
import { ScoringService } from './scoring.service.js';

@ApiTags('evaluations')
@Controller('evaluations')
export class EvaluationsController {
  constructor(
    private readonly views: EvaluationViews,
    private readonly scoring: ScoringService,
    private readonly revisions: RevisionsService,
    private readonly pdf: EvaluationPdf,
  ) {}

  /** Searches the evaluations: all for staff, and their own for an evaluator. */
  @Read('evaluations.read')
  listEvaluations(
    @CurrentActor() actor: Actor,
    @Query() filters: EvaluationQueryDto,
  ): Promise<EvaluationPageDto> {
    return this.views.list(actor, filters);
  }

  /** Reads an evaluation, with its rubric and the version of the project that it scores. */
  @Read('evaluations.read', ':id')
  getEvaluation(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<EvaluationDto> {
    return this.views.detail(actor, id);
  }

  /** A sent evaluation as a PDF. */
  @Download('evaluations.read', ':id/pdf')
  downloadEvaluation(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<StreamableFile> {
    return this.pdf.of(actor, id);
  }

  /** Confirms having no conflict of interest, which opens the project. */
  @Command('evaluations.score', ':id/confirm')
  confirmNoConflict(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<EvaluationDto> {
    return this.scoring.confirm(actor, id);
  }

  /** Abstains, which frees the seat for good. */
  @Post(':id/abstain')
  @HttpCode(204)
  @Requires('evaluations.score')
  abstain(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: AbstainDto,
  ): Promise<void> {
    return this.scoring.abstain(actor, id, input);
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
  @Command('evaluations.score', ':id/send')
  sendEvaluation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<EvaluationDto> {
    return this.scoring.send(actor, id, version);
  }

  /** After the project has changed, keeps the scores for its new version. */
  @Command('evaluations.score', ':id/uphold')
  upholdEvaluation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<EvaluationDto> {
    return this.revisions.uphold(actor, id, version);
  }

  /** After the project has changed, unlocks the evaluation to score its new version. */
  @Command('evaluations.score', ':id/revise')
  reviseEvaluation(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<EvaluationDto> {
    return this.revisions.revise(actor, id);
  }

  /** Gives a sent evaluation back to its evaluator. Both sendings are kept. */
  @Command('evaluations.assign', ':id/reopen')
  reopenEvaluation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<EvaluationDto> {
    return this.revisions.reopen(actor, id, reason, seen);
  }

  /** Annuls an evaluation, which frees its seat. */
  @Command('evaluations.assign', ':id/annul')
  annulEvaluation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<EvaluationDto> {
    return this.scoring.annul(actor, id, reason, seen);
  }
}

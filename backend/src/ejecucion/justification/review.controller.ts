import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { VerifySubsanacionDto } from '#subsanaciones/subsanacion.dto';
import { JustificationArrangements } from './arrangements.service.js';
import { JustificationViews } from './justification-views.service.js';
import {
  ApproveJustificationDto,
  AskCorrectionsDto,
  AssignReviewerDto,
  ExtendJustificationDto,
  JustificationDto,
  ReviewerCandidateDto,
} from './justification.dto.js';
import { ReviewService } from './review.service.js';

@ApiTags('justification')
@Controller('proyectos/:id/justification')
export class ReviewController {
  constructor(
    private readonly views: JustificationViews,
    private readonly arrangements: JustificationArrangements,
    private readonly review: ReviewService,
  ) {}

  /** Lists the correctors, with what bars any of them from reviewing this project. */
  @Read('resoluciones.manage', 'candidates')
  listReviewerCandidates(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<ReviewerCandidateDto[]> {
    return this.arrangements.candidates(actor, id);
  }

  /** Assigns the corrector who reviews the final report. */
  @Command('resoluciones.manage', 'reviewer')
  async assignReviewer(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reviewerId }: AssignReviewerDto,
    @SeenStamp() seen: Seen,
  ): Promise<JustificationDto> {
    await this.arrangements.assignReviewer(actor, id, reviewerId, seen);
    return this.views.of(actor, id);
  }

  /** Gives the project a later day to justify. */
  @Command('resoluciones.manage', 'extend')
  async extendJustification(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ExtendJustificationDto,
  ): Promise<JustificationDto> {
    await this.arrangements.extend(actor, id, input);
    return this.views.of(actor, id);
  }

  /** Opens a subsanación on parts of the final report. */
  @Command('justifications.review', 'corrections')
  async askCorrections(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { items }: AskCorrectionsDto,
    @SeenStamp() seen: Seen,
  ): Promise<JustificationDto> {
    await this.review.askCorrections(actor, id, items, seen);
    return this.views.of(actor, id);
  }

  /** Accepts or rejects each item of the answer to that subsanación. */
  @Command('justifications.review', 'verify')
  async verifyCorrections(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: VerifySubsanacionDto,
  ): Promise<JustificationDto> {
    await this.review.verify(actor, id, input);
    return this.views.of(actor, id);
  }

  /** Approves the final report, and closes the project. Its certificates are issued too, unless staff have to confirm them. */
  @Command('justifications.review', 'approve')
  async approveJustification(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ApproveJustificationDto,
    @SeenStamp() seen: Seen,
  ): Promise<JustificationDto> {
    await this.review.approve(actor, id, input, seen);
    return this.views.of(actor, id);
  }

  /** Declares that the award was not justified. */
  @Command('resoluciones.manage', 'fail')
  async declareFailure(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<JustificationDto> {
    await this.review.declareFailure(actor, id, reason, seen);
    return this.views.of(actor, id);
  }
}

import { Body, Controller, Patch, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import {
  AskCorrectionsDto,
  AssignReviewerDto,
  ExtendJustificationDto,
} from '#ejecucion/justification/justification.dto';
import { FileDto } from '#files/file.dto';
import { FilesService } from '#files/files.service';
import { FilingDraftDto, SaveFilingDto } from '#filings/filing.dto';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ReviewedVersionDto } from '#platform/saves/version.dto';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryReview } from './delivery-review.service.js';
import { DeliveryViews } from './delivery-views.service.js';
import { ApproveDeliveryDto, DeliveryDto } from './delivery.dto.js';

@ApiTags('deliveries')
@Controller('deliveries/:id')
export class DeliveriesController {
  constructor(
    private readonly views: DeliveryViews,
    private readonly deliveries: DeliveriesService,
    private readonly review: DeliveryReview,
    private readonly files: FilesService,
  ) {}

  /** Reads one of a project's deliveries, as it was last sent, and its review. */
  @Read('proyectos.read')
  getDelivery(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<DeliveryDto> {
    return this.views.of(actor, id);
  }

  /** Reads its draft. */
  @Read('proyectos.write', 'draft')
  getDeliveryDraft(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<FilingDraftDto> {
    return this.deliveries.draft(actor, id);
  }

  /** Saves changes to that draft. Once it has been returned, only to what is to be corrected. */
  @Patch('draft')
  @Requires('proyectos.write')
  saveDelivery(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() changes: SaveFilingDto,
  ): Promise<FilingDraftDto> {
    return this.deliveries.save(actor, id, changes);
  }

  /** Uploads a file. Save its id in an answer to make it part of the delivery. */
  @Post('files')
  @Requires('proyectos.write')
  @ApiUpload()
  uploadDeliveryFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<FileDto> {
    return this.deliveries.attach(actor, id, () => this.files.receive(request));
  }

  /** Sends it, or its correction. */
  @Command('proyectos.write', 'send')
  async sendDelivery(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<DeliveryDto> {
    await this.deliveries.send(actor, id, version);
    return this.views.of(actor, id);
  }

  /** Assigns the corrector who reviews it. */
  @Command('resoluciones.manage', 'reviewer')
  async assignDeliveryReviewer(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reviewerId }: AssignReviewerDto,
    @SeenStamp() seen: Seen,
  ): Promise<DeliveryDto> {
    await this.review.assignReviewer(actor, id, reviewerId, seen);
    return this.views.of(actor, id);
  }

  /** Gives the project a later day for it. */
  @Command('resoluciones.manage', 'extend')
  async extendDelivery(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ExtendJustificationDto,
  ): Promise<DeliveryDto> {
    await this.review.extend(actor, id, input);
    return this.views.of(actor, id);
  }

  /** Returns it to its authors, for them to correct some of its answers. */
  @Command('justifications.review', 'corrections')
  async askDeliveryCorrections(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { items }: AskCorrectionsDto,
    @SeenStamp() seen: Seen,
  ): Promise<DeliveryDto> {
    await this.review.askCorrections(actor, id, items, seen);
    return this.views.of(actor, id);
  }

  /** Approves it as it was last sent. */
  @Command('justifications.review', 'approve')
  async approveDelivery(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { note }: ApproveDeliveryDto,
    @SeenStamp() seen: Seen,
  ): Promise<DeliveryDto> {
    await this.review.approve(actor, id, note, seen);
    return this.views.of(actor, id);
  }

  /** Lets the project go without it, with a reason. */
  @Command('resoluciones.manage', 'waive')
  async waiveDelivery(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<DeliveryDto> {
    await this.review.waive(actor, id, reason, seen);
    return this.views.of(actor, id);
  }
}

import { Body, Controller, Delete, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import {
  BackgroundPoll,
  Command,
  CurrentActor,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ApiWebhookCallback } from './webhook-callback.js';
import { deliveryPage, webhookViews } from './webhook-views.js';
import {
  WebhookDeliveryDto,
  WebhookDeliveryPageDto,
  WebhookDeliveryQueryDto,
  WebhookDto,
  WebhookInputDto,
  WebhookSecretDto,
} from './webhook.dto.js';
import { Webhooks } from './webhooks.service.js';

@ApiTags('webhooks')
@Controller('webhooks')
export class WebhooksController {
  constructor(
    private readonly db: EntityManager,
    private readonly webhooks: Webhooks,
  ) {}

  /** Every webhook, with what is waiting for it and what has failed. */
  @Read('settings.manage')
  @BackgroundPoll()
  listWebhooks(): Promise<WebhookDto[]> {
    return webhookViews(this.db);
  }

  /** Adds a webhook, and gives its secret this once. */
  @Post()
  @Requires('settings.manage')
  @ApiWebhookCallback()
  createWebhook(
    @CurrentActor() actor: Actor,
    @Body() input: WebhookInputDto,
  ): Promise<WebhookSecretDto> {
    return this.webhooks.create(actor, input);
  }

  /** The log of the last 30 days, newest first. */
  @Read('settings.manage', 'deliveries')
  @BackgroundPoll()
  listWebhookDeliveries(@Query() query: WebhookDeliveryQueryDto): Promise<WebhookDeliveryPageDto> {
    return deliveryPage(this.db, query);
  }

  /** Changes, pauses or resumes a webhook. */
  @Put(':id')
  @HttpCode(204)
  @Requires('settings.manage')
  updateWebhook(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: WebhookInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.webhooks.update(actor, id, input, seen);
  }

  /** Deletes a webhook, with its log and whatever was waiting for it. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('settings.manage')
  deleteWebhook(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.webhooks.remove(actor, id, seen);
  }

  /** Replaces its secret. From now on every attempt is signed with the new one. */
  @Command('settings.manage', ':id/secret')
  renewWebhookSecret(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<WebhookSecretDto> {
    return this.webhooks.renewSecret(actor, id, seen);
  }

  /** Sends it the event `prueba`. A failure is part of the reply. */
  @Command('settings.manage', ':id/test')
  testWebhook(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<WebhookDeliveryDto> {
    return this.webhooks.test(actor, id);
  }

  /** Sends now all that has failed or is waiting for another attempt. */
  @Post(':id/resend')
  @HttpCode(204)
  @Requires('settings.manage')
  resendWebhookDeliveries(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.webhooks.resend(actor, id);
  }
}

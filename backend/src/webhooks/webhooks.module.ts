import { Module } from '@nestjs/common';
import { WebhookOutbox } from './webhook-outbox.js';
import { WebhookSender } from './webhook-sender.js';
import { WebhooksController } from './webhooks.controller.js';
import { Webhooks } from './webhooks.service.js';

@Module({
  controllers: [WebhooksController],
  providers: [Webhooks, WebhookOutbox, WebhookSender],
})
export class WebhooksModule {}

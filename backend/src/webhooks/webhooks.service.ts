import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EntityManager, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { AuditAction } from '#model/audit/audit-actions';
import {
  secretContext,
  Webhook,
  WEBHOOK_TOPICS,
  WebhookDelivery,
} from '#model/webhooks/webhook.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { lockExclusive } from '#platform/database/locks';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { Keys } from '#platform/keys/keys';
import { LIMITS } from '#platform/limits';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { urlRefusal } from './destination-guard.js';
import { TEST_EVENT } from './webhook-events.js';
import { newMessageId } from './webhook-outbox.js';
import { WebhookSender } from './webhook-sender.js';
import { deliveryView, webhookStamp } from './webhook-views.js';
import type { WebhookDeliveryDto, WebhookInputDto, WebhookSecretDto } from './webhook.dto.js';

export const newWebhookSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

@Injectable()
export class Webhooks {
  constructor(
    private readonly db: EntityManager,
    private readonly sender: WebhookSender,
    private readonly audit: AuditService,
    private readonly config: Config,
    private readonly keys: Keys,
    private readonly clock: Clock,
  ) {}

  create(actor: Actor, input: WebhookInputDto): Promise<WebhookSecretDto> {
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'webhooks');
      if ((await tx.count(Webhook)) >= LIMITS.webhooks)
        throw conflict('too_many', `El portal admite ${LIMITS.webhooks} webhooks como mucho.`);
      const columns = await this.checked(tx, input);
      const webhook = await tx.save(Webhook, { ...columns, secret: '' });
      await this.record(tx, actor, 'webhook.create', webhook);
      return this.giveSecret(tx, webhook.id);
    });
  }

  update(actor: Actor, id: number, input: WebhookInputDto, seen: Seen): Promise<void> {
    return this.onWebhook(id, seen, async (tx, before) => {
      const columns = await this.checked(tx, input, before);
      await tx.update(Webhook, id, columns);
      if (columns.url !== before.url || (columns.isActive && !before.isActive))
        await this.hurry(tx, id);
      await this.record(tx, actor, 'webhook.update', { ...before, ...columns });
    });
  }

  renewSecret(actor: Actor, id: number, seen: Seen): Promise<WebhookSecretDto> {
    return this.onWebhook(id, seen, async (tx, webhook) => {
      await this.record(tx, actor, 'webhook.renew-secret', webhook);
      return this.giveSecret(tx, id);
    });
  }

  remove(actor: Actor, id: number, seen: Seen): Promise<void> {
    return this.onWebhook(id, seen, async (tx, webhook) => {
      await tx.delete(Webhook, id);
      await this.record(tx, actor, 'webhook.delete', webhook);
    });
  }

  /** What has failed gets all its attempts again, and what is waiting goes now. */
  resend(actor: Actor, id: number): Promise<void> {
    return this.onWebhook(id, undefined, async (tx, webhook) => {
      const failed = { webhookId: id, status: 'failed', isTest: false } as const;
      const { affected } = await tx.update(WebhookDelivery, failed, {
        status: 'queued',
        attempts: 0,
      });
      await this.hurry(tx, id);
      if (affected) await this.record(tx, actor, 'webhook.resend', webhook);
    });
  }

  /** It is sent once, at once, even to a paused webhook. */
  async test(actor: Actor, id: number): Promise<WebhookDeliveryDto> {
    const webhook = found(await this.db.findOneBy(Webhook, { id }), 'el webhook');
    const event = { messageId: newMessageId(), type: TEST_EVENT, happenedAt: actor.at, data: {} };
    const { result, outcome } = await this.sender.post(webhook, event);
    const now = this.clock.wallNow();
    const attempt = { outcome, attempts: 1, lastAttemptAt: now, nextAttemptAt: now };
    const status = result === 'sent' ? 'sent' : 'failed';
    return this.onWebhook(id, undefined, async (tx) => {
      const row = { ...event, ...attempt, webhookId: id, isTest: true, status } as const;
      return deliveryView(await tx.save(WebhookDelivery, row));
    });
  }

  private onWebhook<Result>(
    id: number,
    seen: Seen,
    command: (tx: EntityManager, webhook: Webhook) => Promise<Result>,
  ): Promise<Result> {
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'webhooks');
      const webhook = found(await tx.findOneBy(Webhook, { id }), 'el webhook');
      requireSeen(seen, webhookStamp(webhook), 'El webhook');
      return command(tx, webhook);
    });
  }

  /** An address that is no longer allowed can stay, so that its webhook can still be paused. */
  private async checked(
    tx: EntityManager,
    input: WebhookInputDto,
    before?: Webhook,
  ): Promise<Omit<Webhook, 'id' | 'secret'>> {
    const address = new URL(input.url);
    const url = address.href;
    const refusal = url !== before?.url && urlRefusal(address, this.config);
    if (refusal) throw invalidFields({ url: refusal });
    if (await tx.existsBy(Webhook, { url, id: Not(before?.id ?? 0) }))
      throw invalidFields({ url: 'Ya hay un webhook con esa dirección.' });
    return {
      ...{ url, name: input.name, isActive: input.isActive ?? before?.isActive ?? true },
      topics: WEBHOOK_TOPICS.filter((topic) => input.topics.includes(topic)),
    };
  }

  private async giveSecret(tx: EntityManager, id: number): Promise<WebhookSecretDto> {
    const secret = newWebhookSecret();
    await tx.update(Webhook, id, { secret: this.keys.encrypt(secret, secretContext(id)) });
    return { id, secret };
  }

  private async hurry(tx: EntityManager, webhookId: number): Promise<void> {
    const nextAttemptAt = this.clock.wallNow();
    await tx.update(WebhookDelivery, { webhookId, status: 'queued' }, { nextAttemptAt });
  }

  /** The note leaves out the path, in which some services put a secret. */
  private record(
    tx: EntityManager,
    actor: Actor,
    action: AuditAction,
    { id, name, url, isActive }: Webhook,
  ): Promise<void> {
    const note = `«${name}», hacia ${new URL(url).host}${isActive ? '' : ', en pausa'}.`;
    return this.audit.record(tx, actor, action, { subjectId: id, note });
  }
}

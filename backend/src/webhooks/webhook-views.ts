import { type EntityManager, IsNull, Not } from 'typeorm';
import { Webhook, WebhookDelivery } from '#model/webhooks/webhook.entity';
import { pageOf, whereEquals } from '#platform/database/queries';
import { stampOf } from '#platform/saves/seen';
import type {
  WebhookDeliveryDto,
  WebhookDeliveryPageDto,
  WebhookDeliveryQueryDto,
  WebhookDto,
} from './webhook.dto.js';

/** It covers the encrypted secret, so that renewing it twice from one screen is refused. */
export function webhookStamp({ name, url, topics, isActive, secret }: Webhook): string {
  return stampOf([name, url, topics, isActive, secret]);
}

export async function webhookViews(db: EntityManager): Promise<WebhookDto[]> {
  const views: WebhookDto[] = [];
  for (const webhook of await db.find(Webhook, { order: { id: 'ASC' } })) {
    const { id: webhookId, name, url, topics, isActive } = webhook;
    const latest = await db.findOne(WebhookDelivery, {
      where: { webhookId, lastAttemptAt: Not(IsNull()) },
      order: { lastAttemptAt: 'DESC', id: 'DESC' },
    });
    views.push({
      ...{ id: webhookId, name, url, topics, isActive, stamp: webhookStamp(webhook) },
      queued: await db.countBy(WebhookDelivery, { webhookId, status: 'queued' }),
      failed: await db.countBy(WebhookDelivery, { webhookId, status: 'failed', isTest: false }),
      problem: latest && latest.status !== 'sent' ? latest.outcome : null,
    });
  }
  return views;
}

export function deliveryView(delivery: WebhookDelivery): WebhookDeliveryDto {
  const { id, webhookId, messageId, type, happenedAt, data, status, attempts, outcome } = delivery;
  return {
    ...{ id, webhookId, messageId, status, attempts, outcome },
    event: { type, timestamp: happenedAt, data },
    nextAttemptAt: status === 'queued' ? delivery.nextAttemptAt : null,
  };
}

export async function deliveryPage(
  db: EntityManager,
  { webhookId, status, ...page }: WebhookDeliveryQueryDto,
): Promise<WebhookDeliveryPageDto> {
  const query = db.createQueryBuilder(WebhookDelivery, 'delivery').orderBy('delivery.id', 'DESC');
  whereEquals(query, { 'delivery.webhookId': webhookId, 'delivery.status': status });
  const { items, total } = await pageOf(query, page);
  return { items: items.map(deliveryView), total };
}

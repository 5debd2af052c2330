import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ArrayContains, type EntityManager } from 'typeorm';
import { Audited } from '#audit/audited.event';
import { Project } from '#model/proyectos/project.entity';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import { Webhook, WebhookDelivery, type WebhookTopic } from '#model/webhooks/webhook.entity';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { randomToken } from '#platform/keys/digest';
import { EVENT_OF_ACTION, type WebhookEvent } from './webhook-events.js';

export const newMessageId = (): string => `msg_${randomToken()}`;

/** Queues each event in the transaction of its command, so that neither exists without the other. */
@Injectable()
export class WebhookOutbox implements OnModuleInit {
  /** A resolution records thousands of actions in one transaction, which asks only once who listens. */
  private readonly listeners = new WeakMap<EntityManager, Map<WebhookTopic, Webhook[]>>();

  constructor(
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(Audited, async (tx, { entry }) => {
      const event = EVENT_OF_ACTION.get(entry.action);
      const webhooks = event ? await this.listenersOf(tx, event.topic) : [];
      const data = event && webhooks.length > 0 && (await idsOf(tx, event, entry));
      if (!data) return;
      await tx.insert(
        WebhookDelivery,
        webhooks.map(({ id: webhookId }) => ({
          ...{ webhookId, data, messageId: newMessageId(), type: event.type, happenedAt: entry.at },
          ...{ status: 'queued' as const, nextAttemptAt: this.clock.wallNow() },
        })),
      );
    });
  }

  private async listenersOf(tx: EntityManager, topic: WebhookTopic): Promise<Webhook[]> {
    const known = this.listeners.get(tx) ?? new Map<WebhookTopic, Webhook[]>();
    const webhooks =
      known.get(topic) ??
      (await tx.find(Webhook, {
        select: { id: true },
        where: { topics: ArrayContains([topic]) },
        // Otherwise deleting a webhook at that moment would fail a teacher's submission.
        lock: { mode: 'for_key_share' },
      }));
    this.listeners.set(tx, known.set(topic, webhooks));
    return webhooks;
  }
}

/** Ids alone: whoever gets them reads the rest through the API, with a token's own permissions. */
async function idsOf(
  tx: EntityManager,
  { topic, leaving }: WebhookEvent,
  { subjectId, projectId, details }: Audited['entry'],
): Promise<Record<string, number> | undefined> {
  if (topic === 'listas') {
    const select = { id: true, convocatoriaId: true, number: true };
    const where = { id: subjectId as number };
    const { convocatoriaId, number } = await tx.findOneOrFail(PublishedList, { select, where });
    return { convocatoriaId, listNumber: number };
  }
  const project = await tx.findOneOrFail(Project, {
    select: { id: true, convocatoriaId: true, status: true },
    where: { id: projectId as number },
  });
  if (leaving && project.status !== leaving) return undefined;
  return {
    convocatoriaId: project.convocatoriaId,
    projectId: project.id,
    ...(topic === 'subsanaciones' && { subsanacionId: subjectId as number }),
    ...(topic === 'pagos' && { entryId: (details as { entryId: number }).entryId }),
  };
}

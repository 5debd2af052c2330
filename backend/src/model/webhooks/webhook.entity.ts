import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';

export const WEBHOOK_TOPICS = [
  'solicitudes',
  'subsanaciones',
  'listas',
  'ayudas',
  'pagos',
] as const;
export type WebhookTopic = (typeof WEBHOOK_TOPICS)[number];

export const DELIVERY_STATUSES = ['queued', 'sent', 'failed'] as const;
export type WebhookDeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** Binds an encrypted secret to its row. */
export const secretContext = (webhookId: number): string => `webhook:${webhookId}`;

/** Another program's address, which is told what happens in the portal. */
@Entity('webhook')
export class Webhook {
  @IdColumn() id!: number;

  @Column('text') name!: string;

  @Column('text', { unique: true }) url!: string;

  @Column('text', { array: true }) topics!: WebhookTopic[];

  /** Encrypted. */
  @Column('text') secret!: string;

  /** While it is false its events are still queued, and wait. */
  @Column('boolean') isActive!: boolean;
}

/** One event for one webhook. It commits with the command that caused it. */
@Entity('webhook_delivery')
@CheckOneOf('webhook_delivery_status_check', 'status', DELIVERY_STATUSES)
@Index('webhook_delivery_open_idx', ['status', 'nextAttemptAt'], { where: `status <> 'sent'` })
export class WebhookDelivery {
  @IdColumn() id!: number;

  @Index()
  @Column('integer')
  @ForeignKey(() => Webhook, { onDelete: 'CASCADE' })
  webhookId!: number;

  /** It is random, so that a restored portal never gives a new event an id that was already sent. */
  @Column('text') messageId!: string;

  @Column('text') type!: string;

  @Column('jsonb') data!: Record<string, number>;

  @InstantColumn() happenedAt!: Date;

  @Column('boolean', { default: false }) isTest!: boolean;

  @Column('text') status!: WebhookDeliveryStatus;

  @Column('integer', { default: 0 }) attempts!: number;

  @InstantColumn() nextAttemptAt!: Date;

  @InstantColumn({ nullable: true }) leasedUntil!: Date | null;

  @InstantColumn({ nullable: true }) lastAttemptAt!: Date | null;

  /** In Spanish: how the last attempt went. It never holds the other side's body. */
  @Column('text', { nullable: true }) outcome!: string | null;
}

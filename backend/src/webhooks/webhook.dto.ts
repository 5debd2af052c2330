import {
  DELIVERY_STATUSES,
  WEBHOOK_TOPICS,
  type WebhookDeliveryStatus,
  type WebhookTopic,
} from '#model/webhooks/webhook.entity';
import { ListOf } from '#platform/http/collection.decorators';
import { PageQueryDto } from '#platform/http/common.dto';
import { Flag, OneOf, QueryId, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { TEST_EVENT, WEBHOOK_EVENTS } from './webhook-events.js';

export class WebhookInputDto {
  @Text('Nombre', { max: 100 })
  name!: string;

  @Text('Dirección', {
    max: 1000,
    pattern: {
      test: { test: (url) => /^\S+$/.test(url) && URL.canParse(url) },
      complaint: 'debe ser una dirección que empiece por https://',
    },
  })
  url!: string;

  @ListOf(
    'Qué se envía',
    { enum: [...WEBHOOK_TOPICS], enumName: 'WebhookTopic' },
    (item) => WEBHOOK_TOPICS.some((topic) => topic === item),
    { min: 1, max: WEBHOOK_TOPICS.length },
  )
  topics!: WebhookTopic[];

  /** False pauses it: its events wait in the queue. */
  @Flag('Activo', { optional: true })
  isActive?: boolean;
}

export class WebhookDto {
  id!: number;
  name!: string;
  url!: string;
  @Enum('WebhookTopic', WEBHOOK_TOPICS, true) topics!: WebhookTopic[];
  isActive!: boolean;
  queued!: number;
  /** The events on which the portal has given up. */
  failed!: number;
  /** In Spanish: set when its latest attempt failed. */
  problem!: string | null;
  stamp!: string;
}

export class WebhookSecretDto {
  id!: number;
  /** The key of its signatures, as `whsec_…`. It is never shown again. */
  secret!: string;
}

export class WebhookIdsDto {
  convocatoriaId?: number;
  projectId?: number;
  subsanacionId?: number;
  /** The list's number within its call. */
  listNumber?: number;
  /** The entry of the project's ledger that was recorded or reversed. */
  entryId?: number;
}

/** The body that a webhook receives. */
export class WebhookEventDto {
  @Enum('WebhookEventType', [...WEBHOOK_EVENTS.map(({ type }) => type), TEST_EVENT])
  type!: string;
  /** When it happened, which a retry does not change. */
  timestamp!: Date;
  data!: WebhookIdsDto;
}

export class WebhookDeliveryDto {
  id!: number;
  webhookId!: number;
  /** Its `webhook-id` header. */
  messageId!: string;
  event!: WebhookEventDto;
  @Enum('WebhookDeliveryStatus', DELIVERY_STATUSES) status!: WebhookDeliveryStatus;
  attempts!: number;
  /** In Spanish: how the last attempt went. */
  outcome!: string | null;
  /** Only while it is queued. */
  nextAttemptAt!: Date | null;
}

export class WebhookDeliveryPageDto {
  items!: WebhookDeliveryDto[];
  total!: number;
}

export class WebhookDeliveryQueryDto extends PageQueryDto {
  @QueryId('Webhook')
  webhookId?: number;

  @OneOf('Estado', DELIVERY_STATUSES, { optional: true, enumName: 'WebhookDeliveryStatus' })
  status?: WebhookDeliveryStatus;
}

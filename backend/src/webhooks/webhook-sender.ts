import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, IsNull, LessThan, LessThanOrEqual, Not, Or, Raw } from 'typeorm';
import { usersHolding } from '#model/users/user.scope';
import { secretContext, Webhook, WebhookDelivery } from '#model/webhooks/webhook.entity';
import { NoticesService } from '#notifications/notices.service';
import { Clock, daysAfter } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { type Lease, LeasedQueue, type Queue } from '#platform/jobs/leased-queue';
import { Keys } from '#platform/keys/keys';
import { PATHS } from '#platform/paths';
import { type Attempt, postEvent } from './post-event.js';

/** The waits between attempts, which add up to more than a long weekend. */
export const RETRY_MINUTES = [0.1, 1, 5, 30, 120, 300, 600, 840, 1440, 1440, 1440];
const KEPT_DAYS = 30;

const QUEUE: Queue<WebhookDelivery> = {
  table: WebhookDelivery,
  attempts: 'attempts',
  leaseMs: 60_000,
  renewalMs: 20_000,
  patienceMs: 3000,
  next: (now) => ({
    where: {
      status: 'queued',
      nextAttemptAt: LessThanOrEqual(now),
      leasedUntil: Or(IsNull(), LessThanOrEqual(now)),
      webhookId: Raw((id) => `${id} IN (SELECT id FROM webhook WHERE is_active)`),
    },
    order: { nextAttemptAt: 'ASC', id: 'ASC' },
  }),
};

@Injectable()
export class WebhookSender extends LeasedQueue<WebhookDelivery> {
  constructor(
    db: EntityManager,
    clock: Clock,
    private readonly config: Config,
    private readonly keys: Keys,
    private readonly notices: NoticesService,
  ) {
    super(db, clock, QUEUE);
  }

  post({ id, url, secret }: Webhook, event: Parameters<typeof postEvent>[1]): Promise<Attempt> {
    const opened = this.keys.decrypt(secret, secretContext(id));
    return postEvent({ url, secret: opened }, event, this.config);
  }

  @Cron(CronExpression.EVERY_DAY_AT_5AM)
  async sweep(): Promise<void> {
    const lastAttemptAt = LessThan(daysAfter(this.clock.wallNow(), -KEPT_DAYS));
    await this.db.delete(WebhookDelivery, { status: Not('queued'), lastAttemptAt });
  }

  protected async run(delivery: WebhookDelivery, lease: Lease<WebhookDelivery>): Promise<void> {
    const { webhookId, attempts } = delivery;
    const webhook = await this.db.findOneBy(Webhook, { id: webhookId });
    if (!webhook) return;
    const { result, outcome } = await this.post(webhook, delivery);
    const now = this.clock.wallNow();
    const after = (minutes: number): Date => new Date(now.getTime() + minutes * 60_000);
    const wait = RETRY_MINUTES[attempts - 1];
    const status = result === 'sent' ? 'sent' : wait === undefined ? 'failed' : 'queued';
    const isFirstLoss =
      status === 'failed' &&
      !(await this.db.existsBy(WebhookDelivery, { webhookId, status, isTest: false }));
    const isOurs = await lease.write({
      ...{ status, outcome, lastAttemptAt: now, leasedUntil: null },
      nextAttemptAt: after(wait ?? 0),
    });
    // The rest wait a minute, so that a server that hangs does not hold up every other webhook.
    if (result === 'unreachable')
      await this.db.update(
        WebhookDelivery,
        { webhookId, status: 'queued', leasedUntil: IsNull(), nextAttemptAt: LessThanOrEqual(now) },
        { nextAttemptAt: after(1) },
      );
    if (isOurs && isFirstLoss) await this.tellOfLoss(webhook, outcome);
  }

  private tellOfLoss({ name }: Webhook, outcome: string): Promise<void> {
    return this.db.transaction(async (tx) => {
      const ids = (await usersHolding(tx, ['administrador']).getMany()).map(({ id }) => id);
      await this.notices.notify(tx, this.clock.now(), ids, {
        title: `El webhook «${name}» no recibe sus envíos`,
        body: `El portal ha dejado de intentar uno, tras varios días. ${outcome}\n\nCuando el destino vuelva a funcionar, reenvía los fallidos: se guardan ${KEPT_DAYS} días.`,
        path: PATHS.webhooks,
        role: 'administrador',
      });
    });
  }
}

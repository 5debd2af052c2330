import type { EntityManager } from 'typeorm';
import { secretContext, Webhook } from '#model/webhooks/webhook.entity';
import type { Keys } from '#platform/keys/keys';
import { newWebhookSecret } from '#webhooks/webhooks.service';

/** The sample portal calls no other server, so it is paused, and the story's payments wait in its log. */
export async function makeSampleWebhook(db: EntityManager, keys: Keys): Promise<void> {
  const { id } = await db.save(Webhook, {
    name: 'Gestión económica (inventada)',
    url: 'https://gestion.example/avisos',
    topics: ['pagos'],
    isActive: false,
    secret: '',
  });
  await db.update(Webhook, id, { secret: keys.encrypt(newWebhookSecret(), secretContext(id)) });
}

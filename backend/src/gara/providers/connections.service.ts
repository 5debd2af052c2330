import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ownKeyContext } from '#account/ai-settings.service';
import { readSettings } from '#model/settings/settings';
import { type AiProvider, UserSettings } from '#model/users/user-settings.entity';
import type { Actor } from '#platform/access/actor';
import { Keys } from '#platform/keys/keys';
import { type Connection, DEFAULT_MODELS, KEY_OWNERS } from './catalog.js';
import { networkKeyContext, providerSettings } from './provider-settings.service.js';

/** Which key a user's request goes out with. */
@Injectable()
export class Connections {
  constructor(
    private readonly db: EntityManager,
    private readonly keys: Keys,
  ) {}

  /** Their own keys before the network's; within each, their preference and then the network's. */
  async all({ userId }: Actor): Promise<(Connection & { enabled: boolean })[]> {
    const own = await this.db.findOneBy(UserSettings, { userId });
    const { aiFirstProvider } = await readSettings(this.db);
    const rank = ({ provider }: { provider: AiProvider }): number =>
      [aiFirstProvider, own?.preferredModel].lastIndexOf(provider);
    const settings = (await providerSettings(this.db)).sort((a, b) => rank(b) - rank(a));

    return KEY_OWNERS.flatMap((keyOwner) =>
      settings.flatMap(({ provider, enabled, model, apiKey: networkKey }) => {
        const [stored, context] =
          keyOwner === 'own'
            ? [own?.[`${provider}ApiKey`], ownKeyContext(userId, provider)]
            : [networkKey, networkKeyContext(provider)];
        if (!stored) return [];
        const apiKey = this.keys.decrypt(stored, context);
        return [{ provider, enabled, keyOwner, apiKey, model: model ?? DEFAULT_MODELS[provider] }];
      }),
    );
  }

  /** A key that fails is not replaced by another: the text goes only where the screen said. */
  async chosen(actor: Actor): Promise<Connection | undefined> {
    return (await this.all(actor)).find(({ enabled }) => enabled);
  }
}

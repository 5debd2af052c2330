import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ProviderSetting } from '#model/gara/provider-setting.entity';
import { readSettings } from '#model/settings/settings';
import { AI_PROVIDERS, type AiProvider } from '#model/users/user-settings.entity';
import type { Actor } from '#platform/access/actor';
import { lockExclusive } from '#platform/database/locks';
import { Keys } from '#platform/keys/keys';
import { writeSettings } from '#settings/write-settings';
import { DEFAULT_MODELS, PROVIDER_NAMES } from './catalog.js';
import type { AiSettingsChangesDto, AiSettingsDto } from './providers.dto.js';

export const networkKeyContext = (provider: AiProvider): string => `ai-key:network:${provider}`;

export async function providerSettings(db: EntityManager): Promise<ProviderSetting[]> {
  const stored = await db.find(ProviderSetting);
  return AI_PROVIDERS.map(
    (provider) =>
      stored.find((setting) => setting.provider === provider) ??
      db.create(ProviderSetting, { provider, enabled: true, model: null, apiKey: null }),
  );
}

/** The administrador's side: which providers may be used, with which models and network keys. */
@Injectable()
export class ProviderSettings {
  constructor(
    private readonly db: EntityManager,
    private readonly keys: Keys,
    private readonly audit: AuditService,
  ) {}

  async get(db = this.db): Promise<AiSettingsDto> {
    const { aiDailyAllowance, aiFirstProvider } = await readSettings(db);
    return {
      dailyAllowance: aiDailyAllowance,
      firstProvider: aiFirstProvider,
      providers: (await providerSettings(db)).map(({ provider, enabled, model, apiKey }) => ({
        ...{ provider, enabled, name: PROVIDER_NAMES[provider] },
        model: model ?? '',
        defaultModel: DEFAULT_MODELS[provider],
        hasKey: apiKey !== null,
      })),
    };
  }

  update(actor: Actor, changes: AiSettingsChangesDto): Promise<AiSettingsDto> {
    const { dailyAllowance, firstProvider, providers = [] } = changes;
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'settings');
      await writeSettings(tx, { aiDailyAllowance: dailyAllowance, aiFirstProvider: firstProvider });
      for (const setting of await providerSettings(tx)) {
        const change = providers.find(({ provider }) => provider === setting.provider);
        if (!change) continue;
        const { provider, enabled = setting.enabled, model = setting.model, apiKey } = change;
        if (apiKey !== undefined && apiKey !== '')
          setting.apiKey = apiKey && this.keys.encrypt(apiKey, networkKeyContext(provider));
        await tx.save(Object.assign(setting, { enabled, model: model || null }));
      }
      const settings = await this.get(tx);
      const keysChanged = providers
        .filter(({ apiKey }) => apiKey || apiKey === null)
        .map(({ provider }) => provider);
      await this.audit.record(tx, actor, 'settings.ai', { details: { ...settings, keysChanged } });
      return settings;
    });
  }
}

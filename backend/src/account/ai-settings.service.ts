import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { AI_PROVIDERS, type AiProvider, UserSettings } from '#model/users/user-settings.entity';
import type { Actor } from '#platform/access/actor';
import { Keys } from '#platform/keys/keys';
import { lockAccount } from '#users/account-changes';
import type { UserSettingsChangesDto, UserSettingsDto } from './account.dto.js';

export function ownKeyContext(userId: number, provider: AiProvider): string {
  return `ai-key:${userId}:${provider}`;
}

@Injectable()
export class AiSettingsService {
  constructor(
    private readonly db: EntityManager,
    private readonly keys: Keys,
    private readonly audit: AuditService,
  ) {}

  async get({ userId }: Actor): Promise<UserSettingsDto> {
    return toDto(await settingsOf(this.db, userId));
  }

  update(actor: Actor, changes: UserSettingsChangesDto): Promise<UserSettingsDto> {
    const { userId } = actor;
    return this.db.transaction(async (tx) => {
      await lockAccount(tx, userId);
      const settings = await settingsOf(tx, userId);
      const changed = AI_PROVIDERS.filter((provider) => {
        const key = changes[`${provider}ApiKey`];
        return key === null ? settings[`${provider}ApiKey`] !== null : Boolean(key);
      });
      for (const provider of changed) {
        const key = changes[`${provider}ApiKey`];
        settings[`${provider}ApiKey`] = key
          ? this.keys.encrypt(key, ownKeyContext(userId, provider))
          : null;
      }
      if (changes.preferredModel !== undefined) settings.preferredModel = changes.preferredModel;
      if (changed.length > 0)
        await this.audit.record(tx, actor, 'account.ai-keys', { details: { changed } });
      return toDto(await tx.save(settings));
    });
  }
}

/** The row is made on first use. */
async function settingsOf(db: EntityManager, userId: number): Promise<UserSettings> {
  await db.createQueryBuilder().insert().into(UserSettings).values({ userId }).orIgnore().execute();
  return db.findOneByOrFail(UserSettings, { userId });
}

function toDto({
  id,
  deepseekApiKey,
  openaiApiKey,
  geminiApiKey,
  preferredModel,
}: UserSettings): UserSettingsDto {
  return {
    id,
    deepseekApiKey: deepseekApiKey !== null,
    openaiApiKey: openaiApiKey !== null,
    geminiApiKey: geminiApiKey !== null,
    preferredModel,
  };
}

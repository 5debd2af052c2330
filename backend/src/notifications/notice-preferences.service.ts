import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { NoticePreference } from '#model/notifications/notice-preference.entity';
import { Notice } from '#model/notifications/notice.entity';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { NoticePreferenceChangesDto, NoticePreferencesDto } from './notice.dto.js';

@Injectable()
export class NoticePreferences {
  constructor(private readonly db: EntityManager) {}

  async of({ userId }: Actor): Promise<NoticePreferencesDto> {
    const { mail = 'inmediato', newConvocatorias = false } =
      (await this.db.findOneBy(NoticePreference, { userId })) ?? {};
    return { mail, newConvocatorias };
  }

  change({ userId }: Actor, { mail, newConvocatorias }: NoticePreferenceChangesDto): Promise<void> {
    return this.db.transaction(async (tx) => {
      await upsert(tx, NoticePreference, { userId, mail, newConvocatorias });
      if (mail === 'nunca')
        await tx.update(Notice, { userId, awaitsMail: true }, { awaitsMail: false });
    });
  }
}

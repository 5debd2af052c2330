import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AiSettingsService } from '#account/ai-settings.service';
import { OwnSessions } from '#account/sessions/own-sessions.service';
import { ApiTokens } from '#account/tokens/api-tokens.service';
import { AUDIT_ACTIONS } from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { CenterHead } from '#model/master-records/center-head.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { NoticePreference } from '#model/notifications/notice-preference.entity';
import { Notice } from '#model/notifications/notice.entity';
import { CalendarFeed } from '#model/users/calendar-feed.entity';
import { FormerCenter } from '#model/users/former-center.entity';
import type { Actor } from '#platform/access/actor';
import { readInBatches } from '#platform/database/batches';
import { TeamLinks } from '#proyectos/people/team-links.service';
import { UsersService } from '#users/users.service';
import type { PersonalArchive } from './personal-archive.js';

/** The account itself, its notices and what it has done. No password, key or digest goes out. */
@Injectable()
export class AccountData {
  constructor(
    private readonly db: EntityManager,
    private readonly users: UsersService,
    private readonly sessions: OwnSessions,
    private readonly tokens: ApiTokens,
    private readonly aiSettings: AiSettingsService,
    private readonly teams: TeamLinks,
  ) {}

  async write(archive: PersonalArchive, actor: Actor): Promise<void> {
    const { db } = this;
    const { userId } = actor;
    const { center, expertiseFamilyIds } = await this.users.getManaged(actor, userId);
    const headships = await db.find(CenterHead, { where: { userId }, relations: { center: true } });
    await archive.json('cuenta.json', {
      ...(await this.users.get(userId)),
      ...{ center, expertiseFamilyIds },
      formerCenters: await this.formerCenters(userId),
      headships: headships.map(({ center: { name }, startsOn, endsOn }) => ({
        name,
        startsOn,
        endsOn,
      })),
      teams: await this.teams.membershipsOf(actor),
      sessions: await this.sessions.list(actor),
      tokens: await this.tokens.list(actor),
      ai: await this.aiSettings.get(actor),
      noticePreferences: await db.findOneBy(NoticePreference, { userId }),
      hasCalendarFeed: await db.existsBy(CalendarFeed, { userId }),
    });

    const notices = db.createQueryBuilder(Notice, 'notice').where({ userId }).orderBy('notice.id');
    await archive.list(
      'avisos.json',
      readInBatches(db, notices),
      ({ title, body, createdAt, readAt }) => ({ title, body, createdAt, readAt }),
    );
    // An entry's note and subject can name other people, so only the act and its time go out.
    const acts = db
      .createQueryBuilder(AuditEntry, 'entry')
      .where({ actorId: userId })
      .orderBy('entry.id');
    await archive.list('actividad.json', readInBatches(db, acts), ({ at, action, role }) => ({
      at,
      role,
      action: AUDIT_ACTIONS[action],
    }));
    // An endorsement keeps only its signer's name. The log knows the account, and has the answer.
    const answers = acts.clone().andWhere({ action: 'endorsement.responder' });
    await archive.list(
      'vistos-buenos.json',
      readInBatches(db, answers),
      ({ at, projectId, note }) => ({ at, projectId, answer: note }),
    );
  }

  private formerCenters(userId: number): Promise<object[]> {
    return this.db
      .createQueryBuilder(FormerCenter, 'former')
      .innerJoin(EducationalCenter, 'center', 'center.id = former.centerId')
      .select('center.name', 'name')
      .addSelect('former.leftAt', 'leftAt')
      .where({ userId })
      .orderBy('former.id')
      .getRawMany();
  }
}

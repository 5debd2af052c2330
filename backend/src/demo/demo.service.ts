import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { readSettings } from '#model/settings/settings';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { Clock, daysAfter } from '#platform/clock/clock';
import { spansToSameTime } from '#platform/clock/days';
import { Config } from '#platform/config/config';
import { lockExclusive } from '#platform/database/locks';
import { notFound } from '#platform/http/api-error';
import { SettingsService } from '#settings/settings.service';
import { writeSettings } from '#settings/write-settings';
import { DeadlineJob } from '#work/deadline-job';
import type { DemoAccountDto } from './demo.dto.js';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, SAMPLE_HEAD, SAMPLE_MEMBER } from './sample-people.js';

/** What only the sample portal offers. On a real one, none of it exists. */
@Injectable()
export class DemoService {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
    private readonly job: DeadlineJob,
    private readonly audit: AuditService,
  ) {}

  /** Sample data that an older version made lacks the later accounts, and anyone may delete one. */
  async accounts(): Promise<DemoAccountDto[]> {
    this.requireDemo();
    const sample = [...DEMO_ACCOUNTS, SAMPLE_HEAD, SAMPLE_MEMBER];
    const stored = await this.db.findBy(User, {
      username: In(sample.map(({ username }) => username)),
    });
    return sample
      .filter(({ username }) => stored.some((user) => user.username === username))
      .map((account) => ({
        username: account.username,
        password: DEMO_PASSWORD,
        name: fullName(account),
        roles: account.roles,
      }));
  }

  async advanceClock(actor: Actor, days: number): Promise<void> {
    this.requireDemo();
    await this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'sampleData');
      const { sampleDaysAhead, zone } = await readSettings(tx);
      const jump = spansToSameTime(daysAfter(this.clock.wallNow(), sampleDaysAhead), days, zone);
      await writeSettings(tx, { sampleDaysAhead: sampleDaysAhead + jump });
      await this.audit.record(tx, actor, 'clock.advance', { details: { days } });
    });
    await this.settings.reload();
    await this.job.runNow();
  }

  private requireDemo(): void {
    if (!this.config.demo) throw notFound('lo que buscas');
  }
}

import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { DataSource, type EntityManager, LessThan, Like } from 'typeorm';
import { loadCalendars } from '#deadlines/calendars';
import { isWorkingDay } from '#deadlines/terms';
import { JobRun } from '#model/deadlines/job-run.entity';
import { SentReminder } from '#model/deadlines/reminder.entity';
import { readSettings } from '#model/settings/settings';
import { staffIds, usersHolding } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import { Clock, daysAfter } from '#platform/clock/clock';
import { hourOf } from '#platform/clock/days';
import { lockExclusive, tryLockExclusive } from '#platform/database/locks';
import type { DeadlineSource, DigestLine, JobContext, Reminder } from './deadline-source.js';
import { digestFor } from './digest.js';

export const DEADLINE_JOB = 'deadlines';

@Injectable()
export class DeadlineJob {
  private readonly sources: DeadlineSource[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  add(source: DeadlineSource): void {
    this.sources.push(source);
  }

  /** If another replica is at it, there is nothing to do. */
  @Cron(CronExpression.EVERY_5_MINUTES, { name: DEADLINE_JOB })
  async runOnSchedule(): Promise<void> {
    await this.run((tx) => tryLockExclusive(tx, 'deadlineJob'));
  }

  /** Waits its turn. */
  runNow(): Promise<void> {
    return this.run((tx) => lockExclusive(tx, 'deadlineJob').then(() => true));
  }

  lastRun(): Promise<JobRun | null> {
    return this.database.manager.findOneBy(JobRun, { name: DEADLINE_JOB });
  }

  /** Keys, notices and mail commit together, so a run that is cut short is simply done again. */
  private async run(takeLock: (tx: EntityManager) => Promise<boolean>): Promise<void> {
    const record = (db: EntityManager, notices: number, failed: boolean): Promise<unknown> =>
      db.upsert(JobRun, { name: DEADLINE_JOB, ranAt: this.clock.now(), notices, failed }, ['name']);
    try {
      await this.database.transaction(async (tx) => {
        if (await takeLock(tx)) await record(tx, await this.checkDeadlines(tx), false);
      });
    } catch (error) {
      // With the database down there is nowhere to record it but the log.
      await record(this.database.manager, 0, true).catch(() => undefined);
      throw error;
    }
  }

  /** Returns how many people it told something. */
  private async checkDeadlines(tx: EntityManager): Promise<number> {
    const { reminderDays, digestHour } = await readSettings(tx);
    const { zone } = this.clock;
    const now = this.clock.now();
    const context = {
      tx,
      now,
      zone,
      today: this.clock.dayOf(now),
      calendarOf: await loadCalendars(tx),
      daysBefore: reminderDays,
    };

    let told = 0;
    for (const source of this.sources) {
      const reminders = await source.reminders(context);
      const claimed = await claim(context, reminders);
      for (const { key, news } of reminders) {
        const userIds = claimed.filter((row) => row.key === key).map(({ userId }) => userId);
        if (userIds.length > 0) await this.notices.notify(tx, now, userIds, news);
      }
      told += claimed.length;
    }
    return told + (hourOf(now, zone) >= digestHour ? await this.sendDigests(context) : 0);
  }

  /** An empty digest uses up its day too: what turns up later waits for the next morning. */
  private async sendDigests(context: JobContext): Promise<number> {
    const { tx, now, today, calendarOf } = context;
    const coordinators = await usersHolding(tx, ['coordinador']).getMany();
    const readers = coordinators.length > 0 ? coordinators.map(({ id }) => id) : await staffIds(tx);
    const claimed = await claim(context, [{ key: `digest:${today}`, userIds: readers }]);
    if (claimed.length === 0) return 0;
    await tx.delete(SentReminder, {
      key: Like('digest:%'),
      createdAt: LessThan(daysAfter(now, -7)),
    });

    const lines: DigestLine[] = [];
    for (const source of this.sources) lines.push(...((await source.digest?.(context)) ?? []));
    const forToday = lines.filter(({ calendarId }) => isWorkingDay(today, calendarOf(calendarId)));

    let told = 0;
    for (const { userId } of claimed) {
      const news = digestFor(userId, today, forToday);
      if (!news) continue;
      await this.notices.notify(tx, now, [userId], news);
      told += 1;
    }
    return told;
  }
}

/** Records each reminder for each active account, and returns only those that were not recorded before. */
function claim(
  { tx, now }: JobContext,
  reminders: readonly Pick<Reminder, 'key' | 'userIds'>[],
): Promise<{ key: string; userId: number }[]> {
  const keys = reminders.flatMap(({ key, userIds }) => userIds.map(() => key));
  return tx.query(
    `INSERT INTO reminder (key, user_id, created_at)
       SELECT due.key, due.user_id, $3 FROM unnest($1::text[], $2::integer[]) AS due (key, user_id)
       JOIN app_user ON app_user.id = due.user_id AND app_user.deactivated_at IS NULL
     ON CONFLICT DO NOTHING RETURNING key, user_id AS "userId"`,
    [keys, reminders.flatMap(({ userIds }) => userIds), now],
  );
}

import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThan, Like } from 'typeorm';
import { isWorkingDay } from '#deadlines/terms';
import { JobRun } from '#model/deadlines/job-run.entity';
import { SentReminder } from '#model/deadlines/reminder.entity';
import { readSettings } from '#model/settings/settings';
import { staffIds, usersHolding } from '#model/users/user.scope';
import { DailyMail } from '#notifications/daily-mail.service';
import { NoticesService } from '#notifications/notices.service';
import { Clock, daysAfter } from '#platform/clock/clock';
import { hourOf } from '#platform/clock/days';
import { lockExclusive, tryLockExclusive } from '#platform/database/locks';
import { upsert } from '#platform/database/upsert';
import { DomainEvents } from '#platform/events/domain-events';
import { groupedBy } from '#platform/grouped';
import { DeadlinesChecked } from './deadlines-checked.event.js';
import { digestFor, type DigestLine } from './digest.js';
import { Steps } from './step.js';
import { termReminders, termsDueSoon } from './term-keeper.js';
import { TermMover } from './term-mover.service.js';
import type { Moment, Reminder } from './work.js';

export const DEADLINE_JOB = 'deadlines';

@Injectable()
export class DeadlineJob {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
    private readonly mover: TermMover,
    private readonly notices: NoticesService,
    private readonly dailyMail: DailyMail,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  /** If another replica is already running the job, this one skips its turn. */
  @Cron(CronExpression.EVERY_5_MINUTES, { name: DEADLINE_JOB })
  async runOnSchedule(): Promise<void> {
    await this.run((tx) => tryLockExclusive(tx, 'deadlineJob'));
  }

  /** Waits for any run that is under way, and then runs. */
  runNow(): Promise<void> {
    return this.run((tx) => lockExclusive(tx, 'deadlineJob').then(() => true));
  }

  lastRun(): Promise<JobRun | null> {
    return this.db.findOneBy(JobRun, { name: DEADLINE_JOB });
  }

  /** Keys, notices and mail commit together, so a run that is cut short is simply done again. */
  private async run(takeLock: (tx: EntityManager) => Promise<boolean>): Promise<void> {
    const record = (db: EntityManager, notices: number, failed: boolean): Promise<unknown> =>
      upsert(db, JobRun, { name: DEADLINE_JOB, ranAt: this.clock.now(), notices, failed });
    try {
      await this.db.transaction(async (tx) => {
        if (await takeLock(tx)) await record(tx, await this.checkDeadlines(tx), false);
      });
    } catch (error) {
      // With the database down there is nowhere to record it but the log.
      await record(this.db, 0, true).catch(() => undefined);
      throw error;
    }
  }

  /** Returns how many people it told something. */
  private async checkDeadlines(tx: EntityManager): Promise<number> {
    const { reminderDays, digestHour } = await readSettings(tx);
    const moment = await this.steps.at(tx, this.clock.now());
    // This catches a term that was opened at the very moment when a holiday was being added.
    await this.mover.move(tx, null, this.mover.recounting(moment.calendarOf));

    const due = [await termReminders(moment, reminderDays)];
    for (const [, work] of this.steps.work)
      due.push((await work.reminders?.(moment, reminderDays)) ?? []);
    const reminders = due.flat();
    const claimed = await claim(moment, reminders);
    const addressees = groupedBy(claimed, ({ key }) => key);
    for (const { key, news } of reminders) {
      const userIds = addressees.get(key)?.map(({ userId }) => userId);
      if (userIds) await this.notices.notify(tx, moment.now, userIds, news);
    }
    await this.events.emit(tx, new DeadlinesChecked(moment, reminderDays));
    if (hourOf(moment.now, moment.zone) < digestHour) return claimed.length;
    const digests = await this.sendDigests(moment);
    await this.dailyMail.send(tx, moment.now);
    return claimed.length + digests;
  }

  /** An empty digest uses up its day too: what turns up later waits for the next morning. */
  private async sendDigests(moment: Moment): Promise<number> {
    const { db: tx, now, today, calendarOf } = moment;
    const coordinators = await usersHolding(tx, ['coordinador']).getMany();
    const readers = coordinators.length > 0 ? coordinators.map(({ id }) => id) : await staffIds(tx);
    const claimed = await claim(moment, [{ key: `digest:${today}`, userIds: readers }]);
    if (claimed.length === 0) return 0;
    await tx.delete(SentReminder, {
      key: Like('digest:%'),
      createdAt: LessThan(daysAfter(now, -7)),
    });

    const lines: DigestLine[][] = [];
    for (const [, work] of this.steps.work) lines.push((await work.digest?.(moment)) ?? []);
    lines.push(await termsDueSoon(moment));
    const forToday = lines
      .flat()
      .filter(({ calendarId }) => isWorkingDay(today, calendarOf(calendarId)));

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
  { db, now }: Moment,
  reminders: readonly Pick<Reminder, 'key' | 'userIds'>[],
): Promise<{ key: string; userId: number }[]> {
  const keys = reminders.flatMap(({ key, userIds }) => userIds.map(() => key));
  return db.query(
    `INSERT INTO reminder (key, user_id, created_at)
       SELECT due.key, due.user_id, $3 FROM unnest($1::text[], $2::integer[]) AS due (key, user_id)
       JOIN app_user ON app_user.id = due.user_id AND app_user.deactivated_at IS NULL
     ON CONFLICT DO NOTHING RETURNING key, user_id AS "userId"`,
    [keys, reminders.flatMap(({ userIds }) => userIds), now],
  );
}

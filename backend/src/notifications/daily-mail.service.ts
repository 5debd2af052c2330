import { Injectable } from '@nestjs/common';
import { Any, EntityManager, IsNull } from 'typeorm';
import { JobRun } from '#model/deadlines/job-run.entity';
import { Notice } from '#model/notifications/notice.entity';
import { User } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import { type Day, spelledDay } from '#platform/clock/days';
import { Config } from '#platform/config/config';
import { upsert } from '#platform/database/upsert';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { type Letter, Outbox } from './mail/outbox.service.js';
import { linkOf } from './notices.service.js';

const JOB = 'daily-mail';
const MOST_NOTICES = 40;

/** One mail a day for those who want what is not formal that way. */
@Injectable()
export class DailyMail {
  constructor(
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** The caller holds the deadline job's lock. Only the day's first call sends anything. */
  async send(tx: EntityManager, now: Date): Promise<void> {
    const today = this.clock.dayOf(now);
    const last = await tx.findOneBy(JobRun, { name: JOB });
    if (last && this.clock.dayOf(last.ranAt) === today) return;

    const [taken] = await tx.query<[Notice[], number]>(
      `UPDATE notice SET awaits_mail = false WHERE awaits_mail
       RETURNING id, user_id AS "userId", title, body, path, role, read_at AS "readAt"`,
    );
    const unread = taken.filter(({ readAt }) => !readAt).sort((a, b) => a.id - b.id);
    const noticesOf = groupedBy(unread, ({ userId }) => userId);
    const readers = await tx.findBy(User, {
      id: Any([...noticesOf.keys()]),
      deactivatedAt: IsNull(),
      holdsEmail: true,
    });
    await this.outbox.queueEach(
      tx,
      readers.map((to) => ({ to, letter: this.letterOf(noticesOf.get(to.id) ?? [], today) })),
    );
    await upsert(tx, JobRun, { name: JOB, ranAt: now, notices: readers.length, failed: false });
  }

  private letterOf(notices: readonly Notice[], today: Day): Letter {
    const { publicUrl } = this.config;
    const more = notices.length - MOST_NOTICES;
    return {
      subject: `${counted(notices.length, 'aviso', 'avisos')} sin leer, a ${spelledDay(today)}`,
      paragraphs: [
        ...notices
          .slice(0, MOST_NOTICES)
          .map((notice) => [notice.title, notice.body, publicUrl + linkOf(notice)].join('\n')),
        ...(more > 0
          ? [`Tienes ${counted(more, 'aviso', 'avisos')} más en la campana del portal.`]
          : []),
      ],
      action: { label: 'Abrir el portal', url: publicUrl + PATHS.dashboard },
      isBulk: true,
    };
  }
}

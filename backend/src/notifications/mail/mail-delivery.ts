import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { DataSource, LessThan, LessThanOrEqual } from 'typeorm';
import { Mail } from '../../model/notifications/mail.entity.js';
import { readSettings } from '../../model/settings/settings.js';
import { Clock } from '../../platform/clock/clock.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { MailTransport } from './mail-transport.js';
import { Outbox } from './outbox.service.js';
import { retryDelayMs, smtpFailure } from './smtp-failure.js';

const SWEEP_MS = 15_000;
/** If the process dies while sending, another takes the mail up after this long. */
const LEASE_MS = 5 * 60_000;

@Injectable()
export class MailDelivery implements OnApplicationBootstrap, OnModuleDestroy {
  private stopping = false;

  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly transport: MailTransport,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (this.outbox.delivers) await this.jobs.work('mail', () => this.drain());
  }

  onModuleDestroy(): void {
    this.stopping = true;
  }

  /** Picks up retries, and mail that was queued before there was an SMTP server. */
  @Interval(SWEEP_MS)
  async sweep(): Promise<void> {
    const db = this.database.manager;
    await this.dropExpired();
    const due = {
      status: 'queued',
      isHeld: false,
      nextAttemptAt: LessThanOrEqual(this.clock.wallNow()),
    } as const;
    if (this.outbox.delivers && (await db.existsBy(Mail, due))) await this.jobs.send(db, 'mail');
  }

  async drain(): Promise<void> {
    await this.dropExpired();
    const { title } = await readSettings(this.database.manager);
    while (!this.stopping) {
      const mail = await this.claimNext();
      if (!mail || !(await this.deliver(mail, title))) return;
    }
  }

  /** Resolves to whether the next one is worth trying. */
  private async deliver(mail: Mail, portalTitle: string): Promise<boolean> {
    const db = this.database.manager;
    const content = this.outbox.contentOf(mail) ?? { paragraphs: [] };
    const failure = await this.transport
      .send({ ...mail, content }, portalTitle)
      .then(() => undefined, smtpFailure);
    const now = this.clock.wallNow();
    const erased = mail.linkExpiresAt ? { content: null } : {};
    if (!failure)
      await db.update(Mail, mail.id, { ...erased, status: 'sent', sentAt: now, lastError: null });
    else if (failure.final)
      await db.update(Mail, mail.id, { ...erased, status: 'failed', lastError: failure.reason });
    else {
      const nextAttemptAt = new Date(now.getTime() + retryDelayMs(mail.attempts));
      await db.update(Mail, mail.id, { nextAttemptAt, lastError: failure.reason });
    }
    return !failure?.affectsAll;
  }

  /** Leased, not locked, so that no connection is held while the SMTP server answers. */
  private claimNext(): Promise<Mail | null> {
    const now = this.clock.wallNow();
    return this.database.transaction(async (tx) => {
      const mail = await tx.findOne(Mail, {
        where: { status: 'queued', isHeld: false, nextAttemptAt: LessThanOrEqual(now) },
        order: { nextAttemptAt: 'ASC', id: 'ASC' },
        lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
      });
      if (!mail) return null;
      mail.attempts += 1;
      await tx.update(Mail, mail.id, {
        attempts: mail.attempts,
        nextAttemptAt: new Date(now.getTime() + LEASE_MS),
      });
      return mail;
    });
  }

  private async dropExpired(): Promise<void> {
    await this.database.manager.update(
      Mail,
      { status: 'queued', linkExpiresAt: LessThan(this.clock.wallNow()) },
      { status: 'failed', content: null, lastError: 'Su enlace caducó antes de poder enviarlo.' },
    );
  }
}

import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import {
  DataSource,
  type EntityManager,
  type FindOptionsWhere,
  IsNull,
  LessThan,
  LessThanOrEqual,
  Not,
  Or,
} from 'typeorm';
import { Mail } from '#model/notifications/mail.entity';
import { readSettings } from '#model/settings/settings';
import { Clock } from '#platform/clock/clock';
import { Jobs } from '#platform/jobs/jobs';
import { MailPauses } from './mail-pauses.service.js';
import { MailTransport } from './mail-transport.js';
import { Outbox } from './outbox.service.js';
import { CONSEQUENCES, retryDelayMs, type SmtpFailure } from './smtp-failure.js';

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
    private readonly pauses: MailPauses,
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
    if (this.outbox.delivers && (await db.existsBy(Mail, dueAt(this.clock.wallNow()))))
      await this.jobs.send(db, 'mail');
  }

  async drain(): Promise<void> {
    await this.dropExpired();
    const db = this.database.manager;
    const { title } = await readSettings(db);
    while (!this.stopping) {
      const pause = await this.pauses.current(db);
      if (pause && pause.until > this.clock.wallNow()) return;
      const mail = await this.claimNext();
      if (!mail) return;
      const failure = await this.send(mail, title);
      await this.database.transaction((tx) =>
        failure ? this.recordFailure(tx, mail, failure, pause !== null) : this.recordSent(tx, mail),
      );
    }
  }

  /** A slow server may take longer than a lease, so it is renewed meanwhile. */
  private async send(mail: Mail, portalTitle: string): Promise<SmtpFailure | undefined> {
    const content = this.outbox.contentOf(mail) ?? { paragraphs: [] };
    const renewal = setInterval(() => {
      this.database.manager
        .update(Mail, { id: mail.id, leasedUntil: Not(IsNull()) }, { leasedUntil: this.leaseEnd() })
        .catch(() => undefined);
    }, LEASE_MS / 5).unref();
    return this.transport
      .send({ ...mail, content }, portalTitle)
      .finally(() => clearInterval(renewal));
  }

  private async recordSent(tx: EntityManager, { id, linkExpiresAt }: Mail): Promise<void> {
    await tx.update(Mail, id, {
      ...(linkExpiresAt && { content: null }),
      ...{ status: 'sent', sentAt: this.clock.wallNow(), lastError: null, leasedUntil: null },
    });
    await this.pauses.resume(tx);
  }

  /** What fails while nothing else goes out says nothing about the message, and is not held against it. */
  private async recordFailure(
    tx: EntityManager,
    mail: Mail,
    failure: SmtpFailure,
    wasPaused: boolean,
  ): Promise<void> {
    const { pausesQueue, tries } = CONSEQUENCES[failure.kind];
    const earlier = mail.lastError === failure.reason ? mail.setbacks : 0;
    const setbacks = earlier + (pausesQueue && wasPaused ? 0 : 1);
    const fails = setbacks >= tries;
    if (pausesQueue && !fails) await this.pauses.pause(tx, failure);
    await tx.update(Mail, mail.id, {
      ...{ setbacks, lastError: failure.reason, leasedUntil: null },
      status: fails ? 'failed' : 'queued',
      nextAttemptAt: new Date(this.clock.wallNow().getTime() + retryDelayMs(mail.attempts)),
    });
  }

  /** Leased, not locked, so that no connection is held while the SMTP server answers. */
  private claimNext(): Promise<Mail | null> {
    return this.database.transaction(async (tx) => {
      const mail = await tx.findOne(Mail, {
        where: dueAt(this.clock.wallNow()),
        order: { nextAttemptAt: 'ASC', id: 'ASC' },
        lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
      });
      if (!mail) return null;
      mail.attempts += 1;
      await tx.update(Mail, mail.id, { attempts: mail.attempts, leasedUntil: this.leaseEnd() });
      return mail;
    });
  }

  private leaseEnd(): Date {
    return new Date(this.clock.wallNow().getTime() + LEASE_MS);
  }

  private async dropExpired(): Promise<void> {
    const db = this.database.manager;
    const expired = { linkExpiresAt: LessThan(this.clock.wallNow()), content: Not(IsNull()) };
    await db.update(
      Mail,
      { ...expired, status: 'queued' },
      { status: 'failed', content: null, lastError: 'Su enlace caducó antes de poder enviarlo.' },
    );
    await db.update(Mail, { ...expired, status: 'failed' }, { content: null });
  }
}

function dueAt(now: Date): FindOptionsWhere<Mail> {
  return {
    status: 'queued',
    isHeld: false,
    nextAttemptAt: LessThanOrEqual(now),
    leasedUntil: Or(IsNull(), LessThanOrEqual(now)),
  };
}

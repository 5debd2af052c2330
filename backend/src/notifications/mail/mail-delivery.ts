import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { EntityManager, IsNull, LessThan, LessThanOrEqual, Not, Or } from 'typeorm';
import { Mail } from '#model/notifications/mail.entity';
import { NoticeAddressee } from '#model/official/formal-notice.entity';
import { readSettings } from '#model/settings/settings';
import { Clock } from '#platform/clock/clock';
import { LeasedQueue, type Queue } from '#platform/jobs/leased-queue';
import { Enclosures } from './enclosures.js';
import { MailPauses } from './mail-pauses.service.js';
import { MailTransport } from './mail-transport.js';
import { Outbox } from './outbox.service.js';
import { CONSEQUENCES, retryDelayMs, type SmtpFailure } from './smtp-failure.js';

const SWEEP_MS = 15_000;

const QUEUE: Queue<Mail> = {
  table: Mail,
  attempts: 'attempts',
  leaseMs: 5 * 60_000,
  renewalMs: 60_000,
  patienceMs: 5000,
  next: (now) => ({
    where: {
      status: 'queued',
      isHeld: false,
      nextAttemptAt: LessThanOrEqual(now),
      leasedUntil: Or(IsNull(), LessThanOrEqual(now)),
    },
    order: { isBulk: 'ASC', nextAttemptAt: 'ASC', id: 'ASC' },
  }),
};

@Injectable()
export class MailDelivery extends LeasedQueue<Mail> {
  constructor(
    db: EntityManager,
    clock: Clock,
    private readonly outbox: Outbox,
    private readonly transport: MailTransport,
    private readonly pauses: MailPauses,
    private readonly enclosures: Enclosures,
  ) {
    super(db, clock, QUEUE);
  }

  protected override async isOpen(): Promise<boolean> {
    if (!this.outbox.delivers) return false;
    await this.sweep();
    const pause = await this.pauses.current(this.db);
    return !pause || pause.until <= this.clock.wallNow();
  }

  protected async run(mail: Mail): Promise<void> {
    const { db } = this;
    const wasPaused = (await this.pauses.current(db)) !== null;
    const content = this.outbox.contentOf(mail) ?? { paragraphs: [] };
    const attachments = content.enclosure && [await this.enclosures.fileOf(content.enclosure)];
    const failure = await this.transport.send(
      { ...mail, content, attachments },
      (await readSettings(db)).title,
    );
    await this.db.transaction((tx) =>
      failure ? this.recordFailure(tx, mail, failure, wasPaused) : this.recordSent(tx, mail),
    );
  }

  private async recordSent(tx: EntityManager, { id, linkExpiresAt }: Mail): Promise<void> {
    await tx.update(Mail, id, {
      ...(linkExpiresAt && { content: null }),
      ...{ status: 'sent', sentAt: this.clock.wallNow(), lastError: null, leasedUntil: null },
    });
    await tx.update(
      NoticeAddressee,
      { mailId: id, mailedAt: IsNull() },
      { mailedAt: this.clock.now() },
    );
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

  /** Erases the links that have expired, whether or not their mail can be sent. */
  @Interval(SWEEP_MS)
  async sweep(): Promise<void> {
    const { db } = this;
    const expired = { linkExpiresAt: LessThan(this.clock.wallNow()), content: Not(IsNull()) };
    await db.update(
      Mail,
      { ...expired, status: 'queued' },
      { status: 'failed', content: null, lastError: 'Su enlace caducó antes de poder enviarlo.' },
    );
    await db.update(Mail, { ...expired, status: 'failed' }, { content: null });
  }
}

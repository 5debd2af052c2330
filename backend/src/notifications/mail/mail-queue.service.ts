import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Mail } from '#model/notifications/mail.entity';
import { readSettings } from '#model/settings/settings';
import { AccessLink } from '#model/users/access-link.entity';
import { User } from '#model/users/user.entity';
import { type Actor, may } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { pageOf, whereEquals, whereMatches } from '#platform/database/queries';
import { conflict, found } from '#platform/http/api-error';
import { randomToken } from '#platform/keys/digest';
import { stampOf } from '#platform/saves/seen';
import { FailedMail } from './failed-mail.service.js';
import { asText } from './mail-content.js';
import { MailPauses } from './mail-pauses.service.js';
import { MailTransport } from './mail-transport.js';
import type {
  MailPageDto,
  MailQueryDto,
  MailStateDto,
  MailTextDto,
  TestMailDto,
} from './mail.dto.js';
import { Outbox } from './outbox.service.js';
import { visibleMail } from './visible-mail.js';

/** Someone is waiting for the reply, behind a proxy that gives up after a minute. */
const TEST_PATIENCE_MS = 45_000;

const HELD = { status: 'queued', isHeld: true } as const;

/** What staff can see of the outbox and do about it. */
@Injectable()
export class MailQueue {
  constructor(
    private readonly db: EntityManager,
    private readonly outbox: Outbox,
    private readonly transport: MailTransport,
    private readonly pauses: MailPauses,
    private readonly failed: FailedMail,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async state(actor: Actor): Promise<MailStateDto> {
    const { db } = this;
    const stuck = await db.findOne(Mail, {
      where: { status: 'queued', isHeld: false, lastError: Not(IsNull()) },
      order: { nextAttemptAt: 'DESC' },
    });
    const queued = await db.countBy(Mail, { status: 'queued', isHeld: false });
    const held = await db.countBy(Mail, HELD);
    const pause = queued > 0 && this.outbox.delivers ? await this.pauses.current(db) : null;
    const failed = may(actor, 'settings.manage') ? await this.failed.requeueable(db, actor) : [];
    return {
      ...{ configured: this.outbox.delivers, queued, held },
      problem: pause?.reason ?? stuck?.lastError ?? null,
      isPaused: pause !== null,
      failed: failed.length,
      stamp: stampOf(failed),
    };
  }

  async list(actor: Actor, filters: MailQueryDto): Promise<MailPageDto> {
    const query = visibleMail(this.db, actor).orderBy('mail.id', 'DESC');
    whereEquals(query, { 'mail.status': filters.status });
    whereMatches(query, ['mail.recipient', 'mail.subject'], filters.q);
    const { items, total } = await pageOf(query, filters);
    const requeueable = new Set(await this.failed.requeueable(this.db, actor));
    return {
      items: items.map((mail) => {
        const { id, recipient, subject, status, attempts, lastError, createdAt } = mail;
        return {
          id,
          recipient,
          subject,
          status,
          isHeld: status === 'queued' && mail.isHeld,
          attempts,
          lastError,
          createdAt,
          readable: this.isReadable(mail),
          requeueable: requeueable.has(id),
        };
      }),
      total,
    };
  }

  /** So that it can be passed on by hand. It may hold a one-use link, so reading it is audited. */
  read(actor: Actor, id: number): Promise<MailTextDto> {
    return this.db.transaction(async (tx) => {
      const mail = found(
        await visibleMail(tx, actor).andWhere('mail.id = :id', { id }).getOne(),
        'el mensaje',
      );
      const content = found(
        this.isReadable(mail) ? this.outbox.contentOf(mail) : undefined,
        'el mensaje',
      );
      // A way in that someone else has read no longer proves whose the mailbox is.
      if (mail.linkExpiresAt && mail.userId) {
        await tx.update(
          AccessLink,
          {
            userId: mail.userId,
            expiresAt: mail.linkExpiresAt,
            purpose: Not('email_verification'),
          },
          { sentTo: null },
        );
      }
      await this.audit.record(tx, actor, 'mail.read', { subjectId: id, aboutId: mail.userId });
      return { text: asText(content, (await readSettings(tx)).title) };
    });
  }

  /** Brings forward the mail that is waiting after a failure. */
  async retry(actor: Actor): Promise<MailStateDto> {
    await this.db.transaction(async (tx) => {
      const waiting = { status: 'queued', lastError: Not(IsNull()) } as const;
      await this.pauses.resume(tx);
      await tx.update(Mail, waiting, { nextAttemptAt: this.clock.wallNow(), lastError: null });
      await this.audit.record(tx, actor, 'mail.retry');
    });
    return this.state(actor);
  }

  /** Only a restore holds mail, so all of it is what the caller saw, unless a colleague has decided. */
  async settleHeld(actor: Actor, send: boolean): Promise<MailStateDto> {
    await this.db.transaction(async (tx) => {
      const { affected } = await tx.update(
        Mail,
        HELD,
        send
          ? { isHeld: false, nextAttemptAt: this.clock.wallNow() }
          : {
              isHeld: false,
              status: 'failed',
              content: null,
              lastError: 'Descartado tras restaurar una copia.',
            },
      );
      if (!affected) throw conflict('stale_version', 'Ya no hay correo retenido.');
      await this.audit.record(tx, actor, send ? 'mail.release' : 'mail.drop', {
        details: { messages: affected },
      });
    });
    return this.state(actor);
  }

  /** Sent at once and to the caller alone, so that the reply can say what happened. */
  async sendTest(actor: Actor): Promise<TestMailDto> {
    if (!this.outbox.delivers)
      return { sent: false, message: 'El portal no tiene servidor de correo.' };
    const { email } = await this.db.findOneByOrFail(User, { id: actor.userId });
    const content = { paragraphs: ['Si lees esto, el portal puede enviar correo.'] };
    const mail = {
      recipient: email,
      subject: 'Correo de prueba',
      messageId: randomToken(),
      content,
    };
    const { title } = await readSettings(this.db);
    const failure = await this.transport.send(mail, title, TEST_PATIENCE_MS);
    if (failure) return { sent: false, message: failure.reason };
    await this.pauses.resume(this.db);
    return { sent: true, message: `Correo de prueba enviado a ${email}.` };
  }

  /** Whoever read a link to endorse could answer in another's name, so those are never passed on by hand. */
  private isReadable({ status, userId }: Mail): boolean {
    return userId !== null && status === 'queued' && !this.outbox.delivers;
  }
}

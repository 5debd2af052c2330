import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '../../audit/audit.service.js';
import { Mail } from '../../model/notifications/mail.entity.js';
import { Project } from '../../model/proyectos/project.entity.js';
import { HAS_STAKE } from '../../model/proyectos/project.scope.js';
import { readSettings } from '../../model/settings/settings.js';
import { AccessLink } from '../../model/users/access-link.entity.js';
import { User } from '../../model/users/user.entity.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock/clock.js';
import { pageOf, whereEquals, whereMatches } from '../../platform/database/queries.js';
import { conflict, found } from '../../platform/http/api-error.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { randomToken } from '../../platform/keys/digest.js';
import { asText } from './mail-content.js';
import { MailTransport } from './mail-transport.js';
import type {
  MailPageDto,
  MailQueryDto,
  MailStateDto,
  MailTextDto,
  TestMailDto,
} from './mail.dto.js';
import { Outbox } from './outbox.service.js';
import { smtpFailure } from './smtp-failure.js';

const HELD = { status: 'queued', isHeld: true } as const;

/** What staff can see of the outbox and do about it. */
@Injectable()
export class MailQueue {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly transport: MailTransport,
    private readonly jobs: Jobs,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async state(): Promise<MailStateDto> {
    const db = this.database.manager;
    const stuck = await db.findOne(Mail, {
      where: { status: 'queued', isHeld: false, lastError: Not(IsNull()) },
      order: { nextAttemptAt: 'DESC' },
    });
    const queued = await db.countBy(Mail, { status: 'queued', isHeld: false });
    const held = await db.countBy(Mail, HELD);
    return { configured: this.outbox.delivers, queued, held, problem: stuck?.lastError ?? null };
  }

  async list(actor: Actor, filters: MailQueryDto): Promise<MailPageDto> {
    const query = visibleMail(this.database.manager, actor).orderBy('mail.id', 'DESC');
    whereEquals(query, { 'mail.status': filters.status });
    whereMatches(query, ['mail.recipient', 'mail.subject'], filters.q);
    const { items, total } = await pageOf(query, filters);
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
        };
      }),
      total,
    };
  }

  /** So that it can be passed on by hand. It may hold a one-use link, so reading it is audited. */
  read(actor: Actor, id: number): Promise<MailTextDto> {
    return this.database.transaction(async (tx) => {
      const mail = found(
        await visibleMail(tx, actor).andWhere('mail.id = :id', { id }).getOne(),
        'el mensaje',
      );
      const content = found(
        this.isReadable(mail) ? this.outbox.contentOf(mail) : undefined,
        'el mensaje',
      );
      // A way in that someone else has read no longer proves whose the mailbox is.
      if (mail.linkExpiresAt) {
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
    await this.database.transaction(async (tx) => {
      const waiting = { status: 'queued', lastError: Not(IsNull()) } as const;
      await tx.update(Mail, waiting, { nextAttemptAt: this.clock.wallNow(), lastError: null });
      if (this.outbox.delivers) await this.jobs.send(tx, 'mail');
      await this.audit.record(tx, actor, 'mail.retry');
    });
    return this.state();
  }

  /** Only a restore holds mail, so all of it is what the caller saw, unless a colleague has decided. */
  async settleHeld(actor: Actor, send: boolean): Promise<MailStateDto> {
    await this.database.transaction(async (tx) => {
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
      if (send && this.outbox.delivers) await this.jobs.send(tx, 'mail');
      await this.audit.record(tx, actor, send ? 'mail.release' : 'mail.drop', {
        details: { messages: affected },
      });
    });
    return this.state();
  }

  /** Sent at once and to the caller alone, so that the reply can say what happened. */
  async sendTest(actor: Actor): Promise<TestMailDto> {
    if (!this.outbox.delivers)
      return { sent: false, message: 'El portal no tiene servidor de correo.' };
    const db = this.database.manager;
    const { email } = await db.findOneByOrFail(User, { id: actor.userId });
    const content = { paragraphs: ['Si lees esto, el portal puede enviar correo.'] };
    const mail = {
      recipient: email,
      subject: 'Correo de prueba',
      messageId: randomToken(),
      content,
    };
    return this.transport.send(mail, (await readSettings(db)).title).then(
      () => ({ sent: true, message: `Correo de prueba enviado a ${email}.` }),
      (error) => ({ sent: false, message: smtpFailure(error).reason }),
    );
  }

  private isReadable({ status }: Mail): boolean {
    return status === 'queued' && !this.outbox.delivers;
  }
}

/** Even an administrador must not learn here who evaluates their own project. */
function visibleMail(db: EntityManager, actor: Actor): SelectQueryBuilder<Mail> {
  return db
    .createQueryBuilder(Mail, 'mail')
    .leftJoin(Project, 'project', 'project.id = mail.blindProjectId')
    .where(`NOT coalesce(${HAS_STAKE}, false)`, { actorId: actor.userId });
}

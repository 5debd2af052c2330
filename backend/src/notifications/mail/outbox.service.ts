import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Mail } from '#model/notifications/mail.entity';
import type { User } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { randomToken } from '#platform/keys/digest';
import { Keys } from '#platform/keys/keys';
import type { MailContent } from './mail-content.js';

export type Addressee = Pick<User, 'id' | 'email' | 'firstName'>;

export interface Letter extends MailContent {
  subject: string;
  /** Set when the action is a one-use link. */
  linkExpiresAt?: Date;
  blindProjectId?: number;
}

@Injectable()
export class Outbox {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly keys: Keys,
  ) {}

  /** Without SMTP, mail waits in the queue and nothing may depend on it. */
  get delivers(): boolean {
    return this.config.smtpUrl !== undefined;
  }

  /** Returns its id. It is sent only if the transaction commits. */
  async queue(
    tx: EntityManager,
    to: Addressee | { email: string },
    { subject, paragraphs, action, enclosure, linkExpiresAt, blindProjectId }: Letter,
  ): Promise<number> {
    const messageId = randomToken();
    const account = 'id' in to ? to : undefined;
    const json = JSON.stringify({
      paragraphs: [account ? `Hola, ${account.firstName}:` : 'Hola:', ...paragraphs],
      action,
      enclosure,
    });
    const now = this.clock.wallNow();
    const { identifiers } = await tx.insert(Mail, {
      userId: account?.id,
      recipient: to.email,
      subject: subject.replace(/\s+/g, ' '),
      content: linkExpiresAt ? this.keys.encrypt(json, `mail:${messageId}`) : json,
      linkExpiresAt,
      blindProjectId,
      messageId,
      status: 'queued',
      nextAttemptAt: now,
      createdAt: now,
    });
    return (identifiers[0] as Pick<Mail, 'id'>).id;
  }

  /** Undefined once it has been erased. */
  contentOf({ content, linkExpiresAt, messageId }: Mail): MailContent | undefined {
    if (content === null) return undefined;
    return JSON.parse(
      linkExpiresAt ? this.keys.decrypt(content, `mail:${messageId}`) : content,
    ) as MailContent;
  }
}

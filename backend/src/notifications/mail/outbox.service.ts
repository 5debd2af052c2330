import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Mail } from '#model/notifications/mail.entity';
import type { User } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { inBatches } from '#platform/database/batches';
import { randomToken } from '#platform/keys/digest';
import { Keys } from '#platform/keys/keys';
import type { MailContent } from './mail-content.js';

export type Addressee = Pick<User, 'id' | 'email' | 'firstName'>;

type Recipient = Addressee | { email: string };

export interface Letter extends MailContent {
  subject: string;
  /** Set when the action is a one-use link. */
  linkExpiresAt?: Date;
  blindProjectId?: number;
  isBulk?: boolean;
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
  async queue(tx: EntityManager, to: Recipient, letter: Letter): Promise<number> {
    const [id] = await this.queueEach(tx, [{ to, letter }]);
    return id as number;
  }

  /** Returns their ids, in the same order. */
  queueEach(
    tx: EntityManager,
    mails: readonly { to: Recipient; letter: Letter }[],
  ): Promise<number[]> {
    return inBatches(mails, async (some) => {
      const { identifiers } = await tx.insert(
        Mail,
        some.map(({ to, letter }) => this.rowOf(to, letter)),
      );
      return (identifiers as Pick<Mail, 'id'>[]).map(({ id }) => id);
    });
  }

  private rowOf(
    to: Recipient,
    { subject, paragraphs, action, enclosure, linkExpiresAt, blindProjectId, isBulk }: Letter,
  ): Partial<Mail> {
    const messageId = randomToken();
    const account = 'id' in to ? to : undefined;
    const json = JSON.stringify({
      paragraphs: [account ? `Hola, ${account.firstName}:` : 'Hola:', ...paragraphs],
      action,
      enclosure,
    });
    const now = this.clock.wallNow();
    return {
      userId: account?.id,
      recipient: to.email,
      subject: subject.replace(/\s+/g, ' '),
      content: linkExpiresAt ? this.keys.encrypt(json, `mail:${messageId}`) : json,
      linkExpiresAt,
      blindProjectId,
      isBulk,
      messageId,
      status: 'queued',
      nextAttemptAt: now,
      createdAt: now,
    };
  }

  /** Undefined once it has been erased. */
  contentOf({ content, linkExpiresAt, messageId }: Mail): MailContent | undefined {
    if (content === null) return undefined;
    return JSON.parse(
      linkExpiresAt ? this.keys.decrypt(content, `mail:${messageId}`) : content,
    ) as MailContent;
  }
}

import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { User } from '#model/users/user.entity';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';

export const MAIL_STATUSES = ['queued', 'sent', 'failed'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** The outbox, which `MailDelivery` works through. */
@Entity('mail')
@CheckOneOf('mail_status_check', 'status', MAIL_STATUSES)
@Index('mail_next_idx', ['isBulk', 'nextAttemptAt', 'id'], { where: `status = 'queued'` })
@Index('mail_link_idx', ['linkExpiresAt'], {
  where: 'link_expires_at IS NOT NULL AND content IS NOT NULL',
})
export class Mail {
  @IdColumn()
  id!: number;

  /** It is null for a link that goes to a centre, a company or a member, who need no account. */
  @Index()
  @Column('integer', { nullable: true })
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number | null;

  @Column('text')
  recipient!: string;

  @Column('text')
  subject!: string;

  /** JSON. With a one-use link it is encrypted, and erased when it is sent or the link expires. */
  @Column('text', { nullable: true })
  content!: string | null;

  /** A mail with a one-use link is not worth sending after the link has expired. */
  @InstantColumn({ nullable: true })
  linkExpiresAt!: Date | null;

  /** The project whose evaluator it would name. Those with a stake in it must not see it. */
  @Column('integer', { nullable: true })
  blindProjectId!: number | null;

  /** The same on every attempt, so that a duplicate can be recognised. */
  @Column('text')
  messageId!: string;

  @Column('text')
  status!: MailStatus;

  /** It was waiting in a restored backup, and may have been sent since. An administrador decides. */
  @Column('boolean', { default: false })
  isHeld!: boolean;

  /** One of many alike. It goes out only while no other mail is waiting. */
  @Column('boolean', { default: false })
  isBulk!: boolean;

  @Column('integer', { default: 0 })
  attempts!: number;

  @InstantColumn()
  nextAttemptAt!: Date;

  /** While a process is sending it, no other takes it. */
  @InstantColumn({ nullable: true })
  leasedUntil!: Date | null;

  /** How many times running it has met `lastError` through what may be its own fault. */
  @Column('integer', { default: 0 })
  setbacks!: number;

  /** In Spanish. */
  @Column('text', { nullable: true })
  lastError!: string | null;

  @InstantColumn()
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  sentAt!: Date | null;
}

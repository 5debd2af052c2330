import { MAIL_STATUSES, type MailStatus } from '#model/notifications/mail.entity';
import { SearchQueryDto } from '#platform/http/common.dto';
import { Flag, OneOf } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class MailQueryDto extends SearchQueryDto {
  @OneOf('Estado', MAIL_STATUSES, { optional: true, enumName: 'MailStatus' })
  status?: MailStatus;
}

export class MailDto {
  id!: number;
  recipient!: string;
  subject!: string;
  @Enum('MailStatus', MAIL_STATUSES)
  status!: MailStatus;
  /** It is queued, but a restore has held it back. */
  isHeld!: boolean;
  attempts!: number;
  lastError!: string | null;
  createdAt!: Date;
  /** Whether its text can be read: it is waiting, and the portal has no SMTP server. */
  readable!: boolean;
  /** It has failed, and can be queued again. */
  requeueable!: boolean;
}

export class MailPageDto {
  items!: MailDto[];
  total!: number;
}

export class MailTextDto {
  text!: string;
}

export class MailStateDto {
  /** Whether the portal has an SMTP server. */
  configured!: boolean;
  queued!: number;
  /** What was waiting in a restored backup. It is not counted in `queued`. */
  held!: number;
  /** Why mail is waiting, when the last attempt failed. */
  problem!: string | null;
  /** The problem stops every message, and not just one. */
  isPaused!: boolean;
  /** The failed messages that the caller can queue again. */
  failed!: number;
  /** The stamp of those messages, to send as `seen`. */
  stamp!: string;
}

export class HeldMailChoiceDto {
  /** True sends it, and false drops it. */
  @Flag('Enviar') send!: boolean;
}

export class TestMailDto {
  sent!: boolean;
  message!: string;
}

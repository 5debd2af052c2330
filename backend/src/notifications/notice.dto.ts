import { MAIL_RHYTHMS, type MailRhythm } from '#model/notifications/notice-preference.entity';
import { Flag, OneOf, QueryId } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class NoticeDto {
  id!: number;
  title!: string;
  body!: string;
  /** A path in the portal. Its `actuar` parameter names the role that the page needs. */
  link!: string;
  createdAt!: Date;
  read!: boolean;
}

export class NoticePageDto {
  items!: NoticeDto[];
  total!: number;
}

export class ReadNoticesQueryDto {
  /** The highest id that the user saw. Later notices stay unread. */
  @QueryId('Último aviso') upTo?: number;
}

export class UnreadDto {
  unread!: number;
}

/** What is left out keeps its value. */
export class NoticePreferenceChangesDto {
  /** When what is not formal is mailed. Notifications, receipts and reminders always go at once. */
  @OneOf('Correo', MAIL_RHYTHMS, { optional: true, enumName: 'MailRhythm' }) mail?: MailRhythm;

  /** Whether to be told of each call that is published. */
  @Flag('Nuevas convocatorias', { optional: true }) newConvocatorias?: boolean;
}

export class NoticePreferencesDto {
  @Enum('MailRhythm', MAIL_RHYTHMS) mail!: MailRhythm;
  newConvocatorias!: boolean;
}

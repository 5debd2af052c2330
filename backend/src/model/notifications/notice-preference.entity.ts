import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '#model/users/user.entity';
import { CheckOneOf } from '#platform/database/columns';

export const MAIL_RHYTHMS = ['inmediato', 'diario', 'nunca'] as const;
export type MailRhythm = (typeof MAIL_RHYTHMS)[number];

/** An account with no row has the defaults. */
@Entity('notice_preference')
@CheckOneOf('notice_preference_mail_check', 'mail', MAIL_RHYTHMS)
export class NoticePreference {
  @PrimaryColumn('integer') @ForeignKey(() => User, { onDelete: 'CASCADE' }) userId!: number;

  /** When what is not formal is mailed. */
  @Column('text', { default: 'inmediato' }) mail!: MailRhythm;

  @Column('boolean', { default: false }) newConvocatorias!: boolean;
}

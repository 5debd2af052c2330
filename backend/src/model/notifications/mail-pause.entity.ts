import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '#platform/database/columns';

/** Its one row says whether the mail queue is waiting for the SMTP server, for every replica. */
@Entity('mail_pause')
export class MailPause {
  @PrimaryColumn('integer') id!: number;

  /** Why mail is paused, in Spanish. It is null while mail goes out. */
  @Column('text', { nullable: true }) reason!: string | null;

  /** When one message will try the server again. */
  @InstantColumn() until!: Date;

  /** How many tries have failed since the last message that went out. */
  @Column('integer') failures!: number;

  /** When staff were last told of a pause. */
  @InstantColumn({ nullable: true }) toldAt!: Date | null;
}

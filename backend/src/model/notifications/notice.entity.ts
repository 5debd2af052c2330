import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Role } from '#platform/access/roles';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';

/** A message under the bell. */
@Entity('notice')
@Index('notice_awaits_mail_idx', ['userId'], { where: 'awaits_mail' })
export class Notice {
  @IdColumn()
  id!: number;

  @Index()
  @Column('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  @Column('text')
  title!: string;

  @Column('text')
  body!: string;

  /** The page where the user can act on it. */
  @Column('text')
  path!: string;

  /** The role that that page needs. */
  @Column('text', { nullable: true })
  role!: Role | null;

  @InstantColumn()
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  readAt!: Date | null;

  /** Its reader gets such notices in one mail a day, and that mail has not gone yet. */
  @Column('boolean', { default: false })
  awaitsMail!: boolean;
}

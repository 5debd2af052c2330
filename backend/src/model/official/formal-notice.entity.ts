import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  OneToMany,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';
import type { Day } from '#platform/clock/days';
import { IdColumn, InstantColumn } from '#platform/database/columns';

/** The record that a project's authors were told of a decision, with its words as they were sent. */
@Entity('formal_notice')
export class FormalNotice {
  @IdColumn() id!: number;

  @Index() @Column('integer') @ForeignKey(() => Project) projectId!: number;

  @Column('text') authority!: string;
  @Column('text') title!: string;
  @Column('text') body!: string;

  /** The page that shows the decision. */
  @Column('text') path!: string;

  @InstantColumn() availableAt!: Date;

  /** It tells of a published list, whose terms count from its publication. */
  @Column('boolean') isOfList!: boolean;

  /** If its terms run from its first opening: the day from which they run although nobody has opened it. */
  @Column('date', { nullable: true }) deemedOn!: Day | null;

  /** The key of the term that it opens, until it is voided. */
  @Column('text', { nullable: true }) termKey!: string | null;

  /** When what it asked for was cancelled, or a later decision took its place. */
  @InstantColumn({ nullable: true }) voidedAt!: Date | null;

  @Column('text', { unique: true }) verificationCode!: string;

  @OneToMany(() => NoticeAddressee, (addressee) => addressee.notice)
  addressees!: Relation<NoticeAddressee>[];
}

@Entity('notice_addressee')
export class NoticeAddressee {
  @PrimaryColumn('integer') noticeId!: number;

  @ManyToOne(() => FormalNotice, (notice) => notice.addressees, { nullable: false })
  notice!: Relation<FormalNotice>;

  @Index() @PrimaryColumn('integer') userId!: number;

  @ManyToOne(() => User, { nullable: false }) user!: Relation<User>;

  /** The address that it was mailed to. Null if there was none to use, or the account has been deleted. */
  @Column('text', { nullable: true }) email!: string | null;

  /** It is no foreign key, because the record outlives the mail. */
  @Index() @Column('integer', { nullable: true }) mailId!: number | null;

  /** When the mail server took it. */
  @InstantColumn({ nullable: true }) mailedAt!: Date | null;

  @InstantColumn({ nullable: true }) openedAt!: Date | null;
}

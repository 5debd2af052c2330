import { Column, Entity, Index, ManyToOne, type Relation } from 'typeorm';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from './user.entity.js';

/**
 * A session as the portal knows it. The cookie's own record only points here, so a late write
 * of that record cannot bring back a session that has been ended.
 */
@Entity('sign_in')
export class SignIn {
  @IdColumn()
  id!: number;

  @Index()
  @Column('integer')
  userId!: number;

  @ManyToOne(() => User, { nullable: false, onDelete: 'CASCADE' })
  user!: Relation<User>;

  @InstantColumn()
  startedAt!: Date;

  @InstantColumn()
  expiresAt!: Date;

  @Column('timestamptz', { default: () => 'now()' })
  lastActiveAt!: Date;

  /** When its user last proved who they are. A provider that let them in without asking does not count. */
  @InstantColumn({ nullable: true })
  confirmedAt!: Date | null;

  @Column('text', { default: '' })
  address!: string;

  @Column('text', { default: '' })
  userAgent!: string;
}

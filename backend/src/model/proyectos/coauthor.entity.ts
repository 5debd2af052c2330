import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { User } from '#model/users/user.entity';
import { Project } from './project.entity.js';

/** Someone who edits a project with its owner. */
@Entity('coauthor')
export class Coauthor {
  @PrimaryColumn('integer') @ForeignKey(() => Project, { onDelete: 'CASCADE' }) projectId!: number;

  @Index() @PrimaryColumn('integer') userId!: number;

  @ManyToOne(() => User, { nullable: false }) user!: Relation<User>;

  /** The address that was invited. If it turns out to be another account's, the place goes with it. */
  @Column('text', { nullable: true }) email!: string | null;
}

import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';
import { User } from '../users/user.entity.js';
import { Project } from './project.entity.js';

/**
 * An address in the team of a project's version in force, and its account. A trigger links an
 * account that takes the address later, and changing one's address does not undo a link.
 */
@Entity('team_link')
export class TeamLink {
  @PrimaryColumn('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  @Index() @PrimaryColumn('text') email!: string;

  @Index() @Column('integer', { nullable: true }) @ForeignKey(() => User) userId!: number | null;

  /** When they said that they are not in the team. */
  @InstantColumn({ nullable: true }) disownedAt!: Date | null;
}

import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  type Relation,
  Unique,
} from 'typeorm';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';
import { Project } from './project.entity.js';

/**
 * Ties an address in the team of a project's version in force to an account. Each address has one
 * row with `email`, which only an account that has proved it can take. An account that has merely
 * typed it gets a row with `claimedEmail`, which gives it a stake in the project and nothing else.
 *
 * A trigger does both for an account that comes later. Changing one's address undoes neither.
 */
@Entity('team_link')
@Unique(['projectId', 'email'])
@Unique(['projectId', 'claimedEmail', 'userId'])
@Check('team_link_address_check', 'num_nulls(email, claimed_email) = 1')
@Index('team_link_disowned_idx', ['projectId'], { where: 'disowned_at IS NOT NULL' })
export class TeamLink {
  @IdColumn() id!: number;

  @Column('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  @Index() @Column('text', { nullable: true }) email!: string | null;

  @Column('text', { nullable: true }) claimedEmail!: string | null;

  @Index() @Column('integer', { nullable: true }) @ForeignKey(() => User) userId!: number | null;

  /** The NIF that the team gives for that address, by which a person is known in other teams. */
  @Index() @Column('text', { nullable: true }) taxId!: string | null;

  /** When they said that they are not in the team. */
  @InstantColumn({ nullable: true }) disownedAt!: Date | null;
}

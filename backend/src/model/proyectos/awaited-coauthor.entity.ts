import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { IdColumn } from '#platform/database/columns';
import { User } from '#model/users/user.entity';
import { Project } from './project.entity.js';

/**
 * An invitation to write a project, which waits for an account to prove its address. It gives no
 * access, so it is kept apart from `coauthor`, which every visibility scope reads.
 */
@Entity('awaited_coauthor')
@Unique(['projectId', 'email'])
export class AwaitedCoauthor {
  @IdColumn() id!: number;

  @Column('integer') @ForeignKey(() => Project, { onDelete: 'CASCADE' }) projectId!: number;

  @Index() @Column('text') email!: string;

  /** As the inviter typed it. */
  @Column('text') name!: string;

  @Column('integer') @ForeignKey(() => User) invitedById!: number;
}

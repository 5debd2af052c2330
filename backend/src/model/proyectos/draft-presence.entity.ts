import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '#model/users/user.entity';
import { InstantColumn } from '#platform/database/columns';
import { Project } from './project.entity.js';

/** An author who has a project's form on screen. It is in the database so that every replica sees it. */
@Entity('draft_presence')
export class DraftPresence {
  @PrimaryColumn('integer')
  @ForeignKey(() => Project, { onDelete: 'CASCADE' })
  projectId!: number;

  @PrimaryColumn('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  /** The part that they are writing in, or empty. */
  @Column('text') target!: string;

  @InstantColumn() seenAt!: Date;
}

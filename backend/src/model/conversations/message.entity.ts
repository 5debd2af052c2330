import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { StoredFile } from '#model/files/stored-file.entity';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';

export const SIDES = ['authors', 'staff'] as const;
export type Side = (typeof SIDES)[number];

/** A line of a project's thread, or one of the staff's notes beside it. It is never edited. */
@Entity('project_message')
@CheckOneOf('project_message_side_check', 'side', SIDES)
@Check('project_message_internal_check', `NOT internal OR side = 'staff'`)
export class ProjectMessage {
  @IdColumn() id!: number;

  @Index()
  @Column('integer')
  @ForeignKey(() => Project, { onDelete: 'CASCADE' })
  projectId!: number;

  @Column('integer') senderId!: number;

  @ManyToOne(() => User, { nullable: false }) sender!: Relation<User>;

  @Column('text') side!: Side;

  /** A note, which only staff with no stake in the project read. */
  @Column('boolean') internal!: boolean;

  /** Only a circular has one. */
  @Column('text', { nullable: true }) subject!: string | null;

  /** The digest of a circular as it was typed, which tells when it is sent again. */
  @Column('text', { nullable: true }) circularKey!: string | null;

  @Column('text') text!: string;

  @InstantColumn() sentAt!: Date;
}

/** With no message, it is still its uploader's own, and is swept away after some days. */
@Entity('message_file')
export class MessageFile {
  @PrimaryColumn('integer') fileId!: number;

  @ManyToOne(() => StoredFile, { nullable: false }) file!: Relation<StoredFile>;

  @Index()
  @Column('integer', { nullable: true })
  @ForeignKey(() => Project, { onDelete: 'SET NULL' })
  projectId!: number | null;

  @Index()
  @Column('integer', { nullable: true })
  @ForeignKey(() => ProjectMessage, { onDelete: 'SET NULL' })
  messageId!: number | null;
}

/** A project has a row while its thread waits for one side to answer. */
@Entity('awaited_answer')
@CheckOneOf('awaited_answer_side_check', 'side', SIDES)
export class AwaitedAnswer {
  @PrimaryColumn('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false, onDelete: 'CASCADE' }) project!: Relation<Project>;

  @Column('text') side!: Side;

  @InstantColumn() since!: Date;
}

import {
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  PrimaryColumn,
  type Relation,
} from 'typeorm';
import { StoredFile } from '#model/files/stored-file.entity';
import { Project } from './project.entity.js';

/** A file uploaded to a project. It is part of the content once a save names it. */
@Entity('attachment')
export class Attachment {
  @PrimaryColumn('integer')
  fileId!: number;

  @ManyToOne(() => StoredFile, { nullable: false })
  file!: Relation<StoredFile>;

  @Index()
  @Column('integer')
  @ForeignKey(() => Project, { onDelete: 'CASCADE' })
  projectId!: number;

  /** It was uploaded for an alegación or a final report, and counts towards their own limit. */
  @Column('boolean', { default: false }) forFiling!: boolean;

  /** For a document added by a subsanación: staff have found that blind readers may have it. */
  @Column('boolean', { default: false }) shownToReaders!: boolean;
}

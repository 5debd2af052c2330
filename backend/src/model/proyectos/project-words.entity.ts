import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Project } from './project.entity.js';

/** What a search can find a project by, already `searchable`. Only triggers write it. */
@Entity('project_words')
@Index('project_words_text_idx', { synchronize: false })
@Index('project_words_centers_idx', { synchronize: false })
export class ProjectWords {
  @PrimaryColumn('integer')
  @ForeignKey(() => Project, { onDelete: 'CASCADE' })
  projectId!: number;

  @Column('text') title!: string;

  @Column('text') alias!: string;

  /** Its number and owner, and the centres, team and companies of its version in force. */
  @Column('text') people!: string;

  /** The addresses of that team. */
  @Column('text') addresses!: string;

  /** The centres that `people` names, so that renaming one finds its projects. */
  @Column('integer', { array: true }) centerIds!: number[];
}

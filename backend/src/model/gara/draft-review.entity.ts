import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import type { AiProvider } from '#model/users/user-settings.entity';
import { User } from '#model/users/user.entity';
import { InstantColumn } from '#platform/database/columns';

export interface Suggestion {
  text: string;
  /** The parts of the form that it is about. */
  targets: { target: string; label: string }[];
}

export interface CriterionAdvice {
  title: string;
  suggestions: Suggestion[];
}

/** The last review that one author asked of one project. Nobody else reads it. */
@Entity('draft_review')
export class DraftReview {
  @PrimaryColumn('integer')
  @ForeignKey(() => User, { onDelete: 'CASCADE' })
  userId!: number;

  @Index()
  @PrimaryColumn('integer')
  @ForeignKey(() => Project, { name: 'draft_review_project', onDelete: 'CASCADE' })
  projectId!: number;

  /** The digest of the text that was sent. */
  @Column('text') digest!: string;

  @Column('text') provider!: AiProvider;

  @Column('jsonb') criteria!: CriterionAdvice[];

  @InstantColumn() createdAt!: Date;
}

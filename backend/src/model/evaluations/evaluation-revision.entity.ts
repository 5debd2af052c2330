import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { type Comments, Evaluation, type Scores } from './evaluation.entity.js';

/** An evaluation as it was sent before it was reopened or confirmed. Immutable: a trigger refuses any change. */
@Entity('evaluation_revision')
export class EvaluationRevision {
  @IdColumn() id!: number;

  @Index() @Column('integer') @ForeignKey(() => Evaluation) evaluationId!: number;

  @Column('integer') @ForeignKey(() => ProjectVersion) projectVersionId!: number;

  @Column('jsonb') scores!: Scores;

  @Column('jsonb') comments!: Comments;

  @InstantColumn() sentAt!: Date;

  @Column('text') seal!: string;

  /** Why it was superseded. */
  @Column('text') reason!: string;
}

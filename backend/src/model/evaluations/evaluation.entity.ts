import { Check, Column, Entity, ForeignKey, Index, ManyToOne, type Relation } from 'typeorm';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { User } from '#model/users/user.entity';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import type { Autosaved } from '#platform/saves/versioned-save';
import { EVALUATION_STATUSES, type EvaluationStatus } from './evaluation.lifecycle.js';

/** Scores and comments are both kept by criterion id. */
export type Scores = Record<string, number>;
export type Comments = Record<string, string>;

/** One evaluator's seat on a project, and their reading of it. */
@Entity('evaluation')
@CheckOneOf('evaluation_status_check', 'status', EVALUATION_STATUSES)
@Check('evaluation_sent_check', `status <> 'enviada' OR num_nulls(sent_at, total, seal) = 0`)
@Index('evaluation_one_seat_idx', ['projectId', 'evaluatorId'], {
  unique: true,
  where: `status <> 'anulada'`,
})
@Index('evaluation_one_third_idx', ['projectId'], {
  unique: true,
  where: `is_third AND status NOT IN ('anulada', 'abstenida')`,
})
@Index('evaluation_freed_idx', ['projectId'], { where: `status IN ('abstenida', 'anulada')` })
@Index('evaluation_seats_idx', ['projectId', 'status', 'isThird', 'total', 'publishedAt'], {
  where: `status IN ('asignada', 'en_curso', 'enviada')`,
})
export class Evaluation implements Autosaved {
  @IdColumn()
  id!: number;

  @Index()
  @Column('integer')
  projectId!: number;

  @ManyToOne(() => Project, { nullable: false })
  project!: Relation<Project>;

  /** The version that is read. It follows the one in force until the evaluation is sent. */
  @Column('integer')
  @ForeignKey(() => ProjectVersion)
  projectVersionId!: number;

  @Column('integer')
  rubricId!: number;

  @ManyToOne(() => Rubric, { nullable: false })
  rubric!: Relation<Rubric>;

  @Index()
  @Column('integer')
  evaluatorId!: number;

  @ManyToOne(() => User, { nullable: false })
  evaluator!: Relation<User>;

  @Column('text')
  status!: EvaluationStatus;

  /** The evaluator knows nothing of the seat until then. */
  @InstantColumn({ nullable: true })
  publishedAt!: Date | null;

  /** A coordinador placed it, so a new proposal leaves it where it is. */
  @Column('boolean', { default: false }) byHand!: boolean;

  @Column('boolean', { default: false }) isThird!: boolean;

  /** When its evaluator confirmed having no conflict. */
  @InstantColumn({ nullable: true }) confirmedAt!: Date | null;

  @Column('jsonb')
  scores!: Scores;

  @Column('jsonb')
  comments!: Comments;

  @Column('integer')
  version!: number;

  @Column('text', { nullable: true })
  lastSaveDigest!: string | null;

  @InstantColumn({ nullable: true })
  sentAt!: Date | null;

  /** The weighted total when it was sent, in ten-thousandths of a point. */
  @Column('bigint', { nullable: true })
  total!: number | null;

  /** A keyed digest of what was sent. */
  @Column('text', { nullable: true })
  seal!: string | null;

  /** False for a seal of the first release, which covers the ids and scores alone. */
  @Column('boolean', { default: false }) sealsComments!: boolean;

  /** Why the seat was freed. */
  @Column('text', { nullable: true })
  closingReason!: string | null;
}

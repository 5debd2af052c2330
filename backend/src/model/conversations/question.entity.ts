import { Check, Column, Entity, Index, ManyToOne, type Relation } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { User } from '#model/users/user.entity';
import { IdColumn, InstantColumn } from '#platform/database/columns';

/** A teacher's question on a call. What is published of it is kept apart from what was asked and answered. */
@Entity('call_question')
@Check(
  'call_question_published_check',
  'num_nulls(public_question, public_answer, published_at) IN (0, 3)',
)
export class ConvocatoriaQuestion {
  @IdColumn() id!: number;

  @Index() @Column('integer') convocatoriaId!: number;

  @ManyToOne(() => Convocatoria, { nullable: false, onDelete: 'CASCADE' })
  convocatoria!: Relation<Convocatoria>;

  /** Null for one that staff wrote themselves, or whose asker has deleted their account. */
  @Index() @Column('integer', { nullable: true }) askerId!: number | null;

  @ManyToOne(() => User) asker!: Relation<User> | null;

  @Column('text') text!: string;

  @InstantColumn() askedAt!: Date;

  @Column('text', { nullable: true }) answer!: string | null;

  @InstantColumn({ nullable: true }) answeredAt!: Date | null;

  @Column('text', { nullable: true }) publicQuestion!: string | null;

  @Column('text', { nullable: true }) publicAnswer!: string | null;

  /** When its published wording last changed. */
  @InstantColumn({ nullable: true }) publishedAt!: Date | null;
}

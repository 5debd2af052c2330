import {
  Column,
  Entity,
  ForeignKey,
  ManyToOne,
  PrimaryColumn,
  type Relation,
  Unique,
} from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import type { Target } from '#model/proyectos/targets';
import { SubsanacionItem } from '#model/subsanaciones/subsanacion.entity';
import { User } from '#model/users/user.entity';
import type { Day } from '#platform/clock/days';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import { DELIVERY_STATUSES, type DeliveryStatus } from './delivery.lifecycle.js';

export type Correction = Pick<SubsanacionItem, 'label' | 'message' | 'reveals'> & {
  target: Target;
};

/** One planned delivery of one project. Its term is the one to send it or, once it is returned, to correct it. */
@Entity('delivery')
@Unique(['projectId', 'key'])
@CheckOneOf('delivery_status_check', 'status', DELIVERY_STATUSES)
export class Delivery {
  @IdColumn() id!: number;

  @Column('integer') projectId!: number;

  @ManyToOne(() => Project, { nullable: false }) project!: Relation<Project>;

  /** Its id in its type's plan. */
  @Column('text') key!: string;

  @Column('text') title!: string;

  @Column('text') status!: DeliveryStatus;

  @Column('date') noticeDay!: Day;

  @Column('integer') workingDays!: number;

  @Column('integer') addedDays!: number;

  @InstantColumn() deadline!: Date;

  @Column('boolean') deadlineIsProvisional!: boolean;

  @Column('boolean', { default: false }) fromAccess!: boolean;

  /** With none, it goes to the corrector of the project's justification, or else to the staff. */
  @Column('integer', { nullable: true }) @ForeignKey(() => User) reviewerId!: number | null;

  /** What was asked for when it was last returned. */
  @Column('jsonb', { default: [] }) corrections!: Correction[];

  /** The remark with which it was approved, or why it was waived. */
  @Column('text', { default: '' }) note!: string;
}

/** A number that an approved delivery or justification gives, which Informes adds up if its field is an indicator. */
@Entity('reported_figure')
export class ReportedFigure {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  /** It is empty for the justification. */
  @PrimaryColumn('text') deliveryKey!: string;

  @PrimaryColumn('text') fieldId!: string;

  @Column('double precision') value!: number;
}
